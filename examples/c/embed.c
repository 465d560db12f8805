/* A program that runs a study itself, and prints the result document.
 *
 *     cc embed.c $(pkg-config --cflags --libs evenhand) -o embed
 *     ./embed twentyone.so rollout.so,random */
#include <evenhand/evenhand.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    eh_plan *plan = eh_plan_start("run");
    eh_error error = {0};
    eh_text json = {0};

    if (eh_plan_set(plan, "game", argc > 1 ? argv[1] : "dogs", &error) &&
        eh_plan_set(plan, "agents", argc > 2 ? argv[2] : "blocker,random", &error) &&
        eh_plan_set(plan, "games", "1000", &error) && eh_plan_run(plan, &json, &error))
        fputs(eh_text_string(&json), stdout);
    else
        fprintf(stderr, "%s\n", error.message);
    eh_text_free(&json);
    eh_plan_free(plan);
    return (int)error.status;
}
