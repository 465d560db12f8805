/* A game in the terminal: play.c runs it, and asking.c talks to the people. */
#ifndef EH_CLI_SITTING_H
#define EH_CLI_SITTING_H

#include "cli/cli.h"
#include "tools/replay/sitting.h"

typedef struct cli_sitting {
    cli_call *call;
    eh_sitting sitting;
    eh_page page;      /* not yet printed */
    int viewer;        /* the last person who was shown the position */
    eh_strings queued; /* typed ahead; the last is the next */
    int undone;        /* with CLI_UNDO: how many choices to take back, of those that there are */
    eh_pool pool;
} cli_sitting;

enum { CLI_LEFT = -1, CLI_UNDO = -2 };

bool cli_flush(cli_sitting *game);

/* The position of the person's move among the legal ones, CLI_LEFT or CLI_UNDO. */
int cli_ask(cli_sitting *game);

/* At a terminal, once the game is over: true if the person answers as for CLI_UNDO. */
bool cli_offer_undo(cli_sitting *game);

#endif
