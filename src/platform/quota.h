/* The limit that Linux's control groups put on our processor time, as a container's do. */
#ifndef EH_PLATFORM_QUOTA_H
#define EH_PLATFORM_QUOTA_H

/* In cores, rounded up; INT_MAX if there is none. /proc and /sys are looked for under `root`. */
int eh_cpu_quota(const char *root);

#endif
