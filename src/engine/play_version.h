/* Saved games count only while the same seed gives the same totals. scripts/raise-play-version
 * writes this file, and test_play_version fails until it has. */
#ifndef EH_ENGINE_PLAY_VERSION_H
#define EH_ENGINE_PLAY_VERSION_H

/* The games, and how they are tallied. */
enum { EH_PLAY_VERSION = 1 };
#define EH_PLAY_SIGNATURE "9e39249b950d7324"

/* The agents other than `random`. */
enum { EH_SKILL_VERSION = 1 };
#define EH_SKILL_SIGNATURE "ef1ec84a9049c86f"

/* What a training makes, and how its models play. Cached models go by it too. */
enum { EH_LEARNER_VERSION = 1 };
#define EH_LEARNER_SIGNATURE "fe7040a1e538c3f7"

#endif
