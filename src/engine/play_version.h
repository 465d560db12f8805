/* Superseded by catalog/corrections.h. */
#ifndef EH_ENGINE_PLAY_VERSION_H
#define EH_ENGINE_PLAY_VERSION_H

enum { EH_PLAY_VERSION = 1, EH_SKILL_VERSION = 1 };

#endif
