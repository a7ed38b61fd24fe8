/* Self-play. A trial plays a round out after each of two moves, with the same luck. `native.py` calls these. */

#include "hands.c"
#include "laying.c"
#include "round.c"
#include "chances.c"
#include "outlook.c"
#include "hard.c"

enum { LEARNER = 0, MOST_TRIALS = 24 };

/* The terms of a move and of its rival, and the points by which the move did better. */
typedef struct { float decision, gain, context[CONTEXT], terms[TERMS], rival[TERMS]; } Trial;

typedef struct {
    const Network *networks;
    int learnt;     /* A bit for each decision that has a network. The baseline makes the others. */
    int hard_seats; /* A bit for each. */
} Players;

static int move_of(const Players *players, const Round *round, Choice *choice, bool haste) {
    choice->count = 0;
    if (!(players->hard_seats >> actor(round) & 1) || (haste && players->learnt <= 1)) return baseline_move(round);
    int move = hard_move(choice, round, players->networks, haste);
    return !choice->count || players->learnt >> choice->decision & 1 ? move : baseline_move(round);
}

static void play_out(const Players *players, Round *round) {
    Choice choice;
    while (round->phase != OVER) apply(round, move_of(players, round, &choice, true));
}

static void copy_numbers(float *to, const Numbers *numbers) {
    memset(to, 0, sizeof numbers->sizes), memcpy(to, numbers->sizes, numbers->count * sizeof(float));
}

/* Mostly a near rival, since those decide how well it plays. Sometimes any, so that blunders get their price. */
static int rival_of(const Choice *choice, int made, u64 *seed) {
    static const float SAMPLED[DECISIONS] = {0, 0.9f, 1, 1, 0.9f, 1, 1, 0.5f, 0.25f, 0.7f};
    /* A trial with many turns left costs more and says less. */
    float hurry = choice->context.sizes[HURRY] / 2;
    if (uniform(seed) >= SAMPLED[choice->decision] * MIN(1, 7 * hurry)) return NONE;
    if (choice->one_sided) {
        float gap = fabsf(choice->gains[1]);
        return uniform(seed) < (gap ? 0.03f + expf(-gap * gap / 32) : 0.05f) ? !made : NONE;
    }
    float spread = uniform(seed) < 0.15f ? 100 : 2, best_key = -INFINITY;
    int best = NONE;
    for (int each = 0; each < choice->count; each++) {
        float key = choice->gains[each] / spread - logf(-logf(uniform(seed) * 0.999998f + 0.000001f));
        if (each != made && key > best_key) best = each, best_key = key;
    }
    return best;
}

/* People reach hands that the learner never would, so some rounds begin with careless turns. */
static int careless_move(const Round *round, u64 *seed) {
    int move = baseline_move(round), seat = actor(round);
    if (move == PASS && !round->down[seat] && uniform(seed) < 0.08f) return STEAL;
    if (move >= JOKER || uniform(seed) > 0.3f) return move;
    u64 marks = round->hands[seat].marks;
    for (int skipped = below(seed, COUNT(marks)); skipped--;) marks &= marks - 1;
    return __builtin_ctzll(marks);
}

/* Plays a round, writes at most MOST_TRIALS trials, and gives their number. */
int try_moves(const Rules *rules, const Players *players, u64 seed, Trial *trials) {
    Round round, rivals[MOST_TRIALS];
    Choice choice;
    int count = 0, signs[MOST_TRIALS], careless = uniform(&seed) < 0.15f ? below(&seed, 6 * rules->seats) : 0;
    int first = below(&seed, rules->seats);
    deal(&round, rules, first, next(&seed));
    while (round.phase != OVER) {
        bool learning = actor(&round) == LEARNER && count < MOST_TRIALS;
        if (learning && round.turns < careless) {
            apply(&round, careless_move(&round, &seed));
            continue;
        }
        int move = move_of(players, &round, &choice, !learning), made = 0, rival;
        while (made < choice.count && choice.moves[made] != move) made++;
        if (learning && made < choice.count && (rival = rival_of(&choice, made, &seed)) != NONE) {
            Trial *trial = &trials[count];
            bool turned = choice.one_sided && rival;
            trial->decision = choice.decision, signs[count] = turned ? -1 : 1;
            copy_numbers(trial->context, &choice.context);
            copy_numbers(trial->terms, &choice.terms[turned ? rival : made]);
            copy_numbers(trial->rival, &choice.terms[turned ? made : rival]);
            rivals[count] = round, apply(&rivals[count++], choice.moves[rival]);
        }
        apply(&round, move);
    }
    for (int each = 0; each < count; each++) {
        play_out(players, &rivals[each]);
        trials[each].gain = signs[each] * (lead(&round, LEARNER) - lead(&rivals[each], LEARNER));
    }
    return count;
}

/* As `try_moves`, but of how many more turns the others leave a seat that never goes out. */
int try_lengths(const Rules *rules, const Players *players, u64 seed, Trial *trials) {
    Round round;
    Outlook outlook;
    int count = 0, turns = 0, first = below(&seed, rules->seats);
    deal(&round, rules, first, next(&seed));
    while (round.phase != OVER) {
        if (actor(&round) != LEARNER) apply(&round, baseline_move(&round));
        else if (round.phase == OFFERING) apply(&round, PASS);
        else {
            if (count < MOST_TRIALS) {
                look(&outlook, &round, players->networks, &round.table);
                outlook.context.count = HURRY;
                trials[count] = (Trial){LENGTH, .terms = {1}}, copy_numbers(trials[count++].context, &outlook.context);
            }
            int card = from_stock(&round, 2 * round.turns);
            add(&round.hands[LEARNER], card), discard(&round, card), turns++;
        }
    }
    for (int each = 0; each < count; each++) trials[each].gain = logf(turns - each);
    return count;
}

/* Plays a round, and writes each seat's points. */
void score(const Rules *rules, const Players *players, int first, u64 luck, int *scores) {
    Round round;
    deal(&round, rules, first, luck), play_out(players, &round);
    for (int seat = 0; seat < rules->seats; seat++) scores[seat] = points(rules, &round.hands[seat]);
}

/* Writes the moves that the hard player weighs and their gains, and gives their number. */
int rate(const Round *round, const Network *networks, int *moves, float *gains) {
    Choice choice;
    hard_move(&choice, round, networks, false);
    memcpy(moves, choice.moves, choice.count * sizeof(int)), memcpy(gains, choice.gains, choice.count * sizeof(float));
    return choice.count;
}

void add_card(Hand *hand, int card) { add(hand, card); }

void prepare(const void *arrivals) {
    prepare_hands(), memset(ALWAYS, 0xff, sizeof ALWAYS), memcpy(ARRIVALS, arrivals, sizeof ARRIVALS);
}
