/* The spelling of a key that sets an agent's option: "agent2.never", or "agent.never" for all. */
#ifndef EH_CORE_AGENT_KEY_H
#define EH_CORE_AGENT_KEY_H

#include <stdbool.h>
#include <strings.h>

typedef struct eh_agent_key {
    int number; /* from 1; 0 for every agent */
    const char *option;
} eh_agent_key;

static inline bool eh_read_agent_key(const char *key, eh_agent_key *parts)
{
    static const char agent[] = "agent";

    if (strncasecmp(key, agent, sizeof agent - 1) != 0)
        return false;
    key += sizeof agent - 1;
    parts->number = *key >= '1' && *key <= '9' ? *key++ - '0' : 0;
    parts->option = key + (*key == '.');
    return *key == '.';
}

#endif
