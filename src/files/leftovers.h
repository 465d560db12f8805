/* The drafts and locks that are on the disk just now, so that a process which must end at once can
 * take them along. */
#ifndef EH_FILES_LEFTOVERS_H
#define EH_FILES_LEFTOVERS_H

/* A file, or a folder of files, that has just been made. The string must last until it is
 * forgotten, and is known by its address. */
void eh_leftover_note(const char *path);
void eh_leftover_forget(const char *path);

/* It needs no memory. Any thread that notes or forgets one afterwards waits for ever. */
void eh_leftovers_remove(void);

#endif
