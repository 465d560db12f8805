#include "studies/cards/result.h"

#include "core/words.h"

static const char *const flag_names[EH_CARD_FLAGS] = {
    NULL, "dominant", "harmful", "dead", "blank", "unmeasured", "unused", "swingy", "replaceable"};

const char *const eh_pair_kind_names[] = {NULL, "synergy", "overlap"};

const char *eh_card_flag_name(eh_card_flag flag)
{
    return flag ? flag_names[flag] : "";
}

eh_card_flag eh_flag_of(const eh_card_verdict *card)
{
    return card->flags.count ? card->flags.at[0] : EH_CARD_UNFLAGGED;
}

static const eh_schema observed_schema = {EH_OBJECT(struct eh_observed_wins,
                                                    EH_FIELD(struct eh_observed_wins, with),
                                                    EH_FIELD(struct eh_observed_wins, without))};

static const eh_schema effect_schema = {
    EH_OBJECT(eh_card_effect, EH_FIELD_AS(eh_card_effect, figure, &eh_figure_schema),
              EH_SPLICE(eh_card_effect, test, &eh_test_schema))};

static const eh_schema takes_schema = {
    EH_OBJECT(eh_card_takes, EH_FIELD(eh_card_takes, offers), EH_FIELD(eh_card_takes, takes),
              EH_FIELD(eh_card_takes, rate), EH_FIELD(eh_card_takes, turn))};

static const eh_schema rivalry_schema = {
    EH_OBJECT(eh_card_rivalry, EH_FIELD(eh_card_rivalry, cards), EH_FIELD(eh_card_rivalry, bar),
              EH_FIELD(eh_card_rivalry, level), EH_FIELD(eh_card_rivalry, lead))};

#define ADDED(member, schema)                                                                      \
    EH_FIELD_AT(#member, eh_card_verdict, member, schema, EH_ADDED | EH_NULLABLE)

const eh_schema eh_card_verdict_schema = {
    .title = "card",
    EH_OBJECT(eh_card_verdict, EH_FIELD(eh_card_verdict, card), EH_FIELD(eh_card_verdict, copies),
              EH_FIELD(eh_card_verdict, power), EH_FIELD(eh_card_verdict, total_power),
              EH_FIELD_AS(eh_card_verdict, flags, EH_LIST_OF(EH_ONE_OF(flag_names))),
              EH_FIELD_AS(eh_card_verdict, verdict, &eh_verdict_schema),
              EH_FIELD_AS(eh_card_verdict, total_verdict, &eh_verdict_schema),
              EH_FIELD(eh_card_verdict, ceiling), EH_FIELD(eh_card_verdict, near_ceiling),
              EH_FIELD(eh_card_verdict, uses), EH_FIELD(eh_card_verdict, value_per_use),
              EH_NULLABLE_AS(eh_card_verdict, achieves_nothing, EH_POINTER_TO(&eh_estimate_schema)),
              EH_FIELD_AS(eh_card_verdict, observed, &observed_schema),
              EH_FIELD_AS(eh_card_verdict, length, &eh_test_schema),
              EH_FIELD_AS(eh_card_verdict, effects, EH_LIST_OF(&effect_schema)),
              ADDED(worth, EH_POINTER_TO(&eh_estimate_schema)),
              ADDED(taken, EH_POINTER_TO(&takes_schema)),
              EH_FIELD_IF(eh_card_verdict, chosen, EH_ADDED),
              EH_FIELD_IF(eh_card_verdict, staple, EH_ADDED),
              EH_FIELD_IF(eh_card_verdict, adopted, EH_ADDED),
              ADDED(rivals, EH_POINTER_TO(&rivalry_schema)), ADDED(stand_in, &eh_text_schema),
              ADDED(swing, EH_POINTER_TO(&eh_estimate_schema)))};

static const eh_schema pair_schema = {EH_OBJECT(
    eh_pair_verdict, EH_FIELD(eh_pair_verdict, cards),
    EH_NULLABLE_AS(eh_pair_verdict, kind, EH_ONE_OF(eh_pair_kind_names)),
    EH_FIELD(eh_pair_verdict, total_power), EH_SPLICE(eh_pair_verdict, test, &eh_test_schema))};

static const eh_schema removals_schema = {
    EH_OBJECT(eh_removals, EH_FIELD(eh_removals, blanks),
              EH_FIELD_AS(eh_removals, refused, &eh_entries_schema))};

static const eh_schema schema = {
    EH_OBJECT(eh_cards_result, EH_SPLICE(eh_cards_result, varied, &eh_compare_schema),
              EH_FIELD_AS(eh_cards_result, cards, EH_LIST_OF(&eh_card_verdict_schema)),
              EH_OPTIONAL_AS(eh_cards_result, pairs, EH_LIST_OF(&pair_schema)),
              EH_OPTIONAL_AS(eh_cards_result, removal, EH_POINTER_TO(&removals_schema)))};

static const char *check(const eh_result *result)
{
    const eh_cards_result *own = result->own;

    return own->cards.count ? eh_check_comparisons(result) : "has no cards";
}

const eh_result_addition eh_cards_addition = {&schema, check};

const char *const eh_card_measure_names[] = {
    "power",         "total_power",        "turns_added",   "uses",
    "value_per_use", "achieves_nothing",   "observed_with", "observed_without",
    "worth",         "taken_when_offered", "turn_taken"};

eh_estimate eh_card_measure_of(const eh_card_verdict *card, eh_card_measure measure)
{
    const eh_estimate *const all[EH_CARD_MEASURES] = {&card->power,
                                                      &card->total_power,
                                                      &card->length.difference,
                                                      &card->uses,
                                                      &card->value_per_use,
                                                      card->achieves_nothing,
                                                      &card->observed.with,
                                                      &card->observed.without,
                                                      card->worth,
                                                      card->taken ? &card->taken->rate : NULL,
                                                      card->taken ? &card->taken->turn : NULL};

    return all[measure] ? *all[measure] : EH_NO_ESTIMATE;
}

eh_card_measure eh_leading_measure(const eh_card_verdict *card)
{
    return card->chosen ? EH_WORTH : EH_POWER_OF_ALL;
}

eh_figure_id eh_leading_figure(eh_pool *pool, const eh_card_verdict *card)
{
    eh_figure_kind kind = card->chosen       ? EH_CARD_WORTH
                          : card->copies > 1 ? EH_TOTAL_POWER
                                             : EH_CARD_POWER;

    return eh_figure_spelt(pool, EH_FIGURE(kind, .subject = card->card));
}

const eh_card_verdict *eh_verdict_on(eh_card_verdicts cards, const char *name)
{
    int found = eh_find_exact(EH_NAMES(cards.at, cards.count), name, 0);

    return found < 0 ? NULL : &cards.at[found];
}
