/* Cards, hands, and how near a hand is to its goal. Cards are numbered as in game/cards.py. */

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t u64;

enum { LANE = 16, ACE = 1, HIGH_ACE = 14, JOKER = 64, FACES = 65, SET_SIZE = 3, MOST_MELDS = 7 };

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COUNT(marks) __builtin_popcountll(marks)
#define EACH(card, marks) \
    for (u64 left_##card = (marks), card; left_##card && (card = __builtin_ctzll(left_##card), 1); \
         left_##card &= left_##card - 1)

static const u64 ACES = 0x0002000200020002, NATURALS = 0x3ffe3ffe3ffe3ffe;

typedef struct {
    int sets, runs, run_size, whole_hand, dealt, seats, decks, jokers, steal_limit, face_value;
} Rules;

typedef struct {
    u64 marks; /* A bit for each natural card. */
    u64 ranks; /* Four bits count each rank. */
    int size;
    uint8_t copies[FACES];
} Hand;

static u64 ADJACENT[FACES], GAPPED[FACES], RANK_MARKS[FACES];
/* By a run's size and the places that are held: its gaps, and how many of them jokers may fill. */
static uint8_t GAPS[8][128], WILD[8][128];
static uint8_t NEAREST[8][1 << 15]; /* By a run's size and a suit's lane: the places of its nearest run. */
static u64 RANKS_OF[1 << 15];       /* By a lane: one of each of its ranks. */

static int card_at(int suit, int position) { return suit * LANE + (position - 1) % 13 + 1; }
static int goal_size(const Rules *rules) { return rules->sets * SET_SIZE + rules->runs * rules->run_size; }
static int of_rank(u64 ranks, int rank) { return ranks >> 4 * rank & 15; }
static int lane_of(u64 marks, int suit) { return (marks | (marks & ACES) << 13) >> suit * LANE & 0x7fff; }

static int value(const Rules *rules, int card) {
    int rank = card % LANE;
    return card == JOKER ? 25 : rank == ACE ? 15 : rank >= 10 ? 10 : rules->face_value ? rank : 5;
}

static int points(const Rules *rules, const Hand *hand) {
    int sum = 25 * hand->copies[JOKER];
    EACH(card, hand->marks) sum += hand->copies[card] * value(rules, card);
    return sum;
}

static void add(Hand *hand, int card) {
    hand->size++, hand->copies[card]++;
    if (card != JOKER) hand->marks |= 1ull << card, hand->ranks += 1ull << 4 * (card % LANE);
}

static void drop(Hand *hand, int card) {
    hand->size--, hand->copies[card]--;
    if (card == JOKER) return;
    hand->ranks -= 1ull << 4 * (card % LANE);
    if (!hand->copies[card]) hand->marks ^= 1ull << card;
}

static Hand with(Hand hand, int card) { return add(&hand, card), hand; }
static Hand without(Hand hand, int card) { return drop(&hand, card), hand; }

static void prepare_hands(void) {
    for (int suit = 0; suit < 4; suit++)
        for (int position = ACE; position <= HIGH_ACE; position++) {
            int card = card_at(suit, position);
            RANK_MARKS[card] = ACES << (card % LANE - 1);
            for (int step = -2; step <= 2; step++)
                if (step && position + step >= ACE && position + step <= HIGH_ACE)
                    (step * step == 1 ? ADJACENT : GAPPED)[card] |= 1ull << card_at(suit, position + step);
        }
    for (int lane = 0; lane < 1 << 15; lane++) {
        RANKS_OF[lane] = 0;
        EACH(position, lane & ~1) RANKS_OF[lane] += 1ull << 4 * card_at(0, position);
    }
    for (int size = 3; size < 8; size++) {
        int full = (1 << size) - 1;
        for (int held = 0; held <= full; held++) {
            int gaps = full & ~held;
            GAPS[size][held] = COUNT(gaps);
            WILD[size][held] = !gaps ? 0 : gaps >> __builtin_ctz(gaps) > 3 ? 2 : 1;
        }
        for (int lane = 0; lane < 1 << 15; lane++) {
            int best = lane >> 1 & full;
            for (int low = 2; low + size <= HIGH_ACE + 1; low++) {
                int held = lane >> low & full;
                if (4 * GAPS[size][held] - WILD[size][held] < 4 * GAPS[size][best] - WILD[size][best]) best = held;
            }
            NEAREST[size][lane] = best;
        }
    }
}

typedef struct { int gaps, wild; } Gaps;

static Gaps set_gaps(u64 ranks, int sets) {
    const u64 ones = 0x1111111111111111;
    Gaps found = {0, 0};
    for (int least = 1; least <= SET_SIZE; least++) {
        int held = COUNT(((ranks + (8 - least) * ones) | ranks) & 8 * ones);
        found.wild = sets - MIN(sets, held);
        found.gaps += found.wild;
    }
    return found;
}

/* A walk through the ways to place the goal's runs that leave at most `limit` cards lacking. */
typedef struct Plan {
    const Rules *rules;
    const Hand *hand;
    int limit, suits[3], lows[3];
    bool (*found)(struct Plan *, u64 ranks_left); /* True ends the walk. */
    void *result;
} Plan;

static bool walk(Plan *plan, int first_suit, int made, u64 ranks, Gaps runs) {
    int size = plan->rules->run_size, jokers = plan->hand->copies[JOKER];
    Gaps sets = set_gaps(ranks, plan->rules->sets);
    int gaps = runs.gaps + sets.gaps, wild = runs.wild + sets.wild;
    if (gaps - MIN(jokers, wild) > plan->limit) return false;
    if (made == plan->rules->runs) return !plan->found || plan->found(plan, ranks);
    for (int suit = first_suit; suit <= 4 - plan->rules->runs + made; suit++) {
        int lane = lane_of(plan->hand->marks, suit), nearest = NEAREST[size][lane];
        if (gaps + GAPS[size][nearest] - MIN(jokers, wild + WILD[size][nearest]) > plan->limit) continue;
        for (int low = ACE; low + size <= HIGH_ACE + 1; low++) {
            int held = lane >> low & ((1 << size) - 1);
            if (gaps + GAPS[size][held] - MIN(jokers, wild + WILD[size][held]) > plan->limit) continue;
            plan->suits[made] = suit, plan->lows[made] = low;
            Gaps more = {runs.gaps + GAPS[size][held], runs.wild + WILD[size][held]};
            if (walk(plan, suit + 1, made + 1, ranks - RANKS_OF[held << low], more)) return true;
        }
    }
    return false;
}

static bool walk_plans(Plan *plan) { return walk(plan, 0, 0, plan->hand->ranks, (Gaps){0, 0}); }

static int lacking(const Rules *rules, const Hand *hand) {
    Gaps least = set_gaps(hand->ranks, rules->sets);
    int size = rules->run_size, used = 0;
    for (int made = 0; made < rules->runs; made++) {
        int best = 0, best_held = 0, best_cost = 99;
        for (int suit = 0; suit < 4; suit++) {
            int held = NEAREST[size][lane_of(hand->marks, suit)], cost = 4 * GAPS[size][held] - WILD[size][held];
            if (!(used >> suit & 1) && cost < best_cost) best = suit, best_held = held, best_cost = cost;
        }
        used |= 1 << best, least.gaps += GAPS[size][best_held], least.wild += WILD[size][best_held];
    }
    Plan plan = {rules, hand, least.gaps - MIN(hand->copies[JOKER], least.wild)};
    /* Sets and runs may want the same cards. */
    while (rules->sets && rules->runs && !walk_plans(&plan)) plan.limit++;
    return plan.limit;
}

static void drop_of_rank(Hand *hand, int rank, int count, u64 last) {
    for (u64 marks; count-- && (marks = hand->marks & RANK_MARKS[rank]);)
        drop(hand, __builtin_ctzll(marks & ~last ? marks & ~last : marks));
}

static void lengthen(Hand *rest, int suit, int low, int size, int jokers) {
    int ends[2] = {low + size, low - 1};
    for (int bridges_only = 1; bridges_only >= 0; bridges_only--)
        for (int side = 0; side < 2; side++)
            for (int step = side ? -1 : 1, *at = &ends[side]; *at >= ACE && *at <= HIGH_ACE; *at += step) {
                int card = card_at(suit, *at), beyond = *at + step;
                if (!rest->copies[card]) {
                    bool bridges = beyond >= ACE && beyond <= HIGH_ACE && rest->copies[card_at(suit, beyond)];
                    bool after_joker = jokers >> (*at - step) & 1;
                    if (!rest->copies[JOKER] || after_joker || COUNT(jokers) == 2 || (bridges_only && !bridges)) break;
                    card = JOKER, jokers |= 1 << *at;
                }
                drop(rest, card);
            }
}

/* Takes the run's natural cards from the hand, and gives the positions of its gaps. */
static int drop_run(Hand *rest, int suit, int low, int size) {
    int gaps = 0;
    for (int position = low; position < low + size; position++)
        if (rest->copies[card_at(suit, position)]) drop(rest, card_at(suit, position));
        else gaps |= 1 << position;
    return gaps;
}

/* As game/search/grouping.py deals out a whole hand. */
static bool count_spare(Plan *plan, u64 ranks) {
    static const int DEAREST_FIRST[13] = {1, 10, 11, 12, 13, 2, 3, 4, 5, 6, 7, 8, 9};
    const Rules *rules = plan->rules;
    Hand rest = *plan->hand;
    int gaps[3], jokers[3] = {0}, set_ranks[4], with_joker = 0, *fewest = plan->result;
    u64 run_suits = 0;
    for (int run = 0; run < rules->runs; run++) {
        gaps[run] = drop_run(&rest, plan->suits[run], plan->lows[run], rules->run_size);
        run_suits |= 0xffffull << plan->suits[run] * LANE;
    }
    for (int set = 0, used = 0; set < rules->sets; set++) {
        int best = 0;
        for (int each = 0; each < 13; each++) {
            int rank = DEAREST_FIRST[each];
            if (!(used >> rank & 1) && (!best || of_rank(ranks, rank) > of_rank(ranks, best))) best = rank;
        }
        used |= 1 << best, set_ranks[set] = best;
        drop_of_rank(&rest, best, SET_SIZE, run_suits);
        if (of_rank(ranks, best) < SET_SIZE && rest.copies[JOKER]) drop(&rest, JOKER), with_joker |= 1 << set;
    }
    for (int run = 0; run < rules->runs; run++)
        EACH(gap, gaps[run])
            if (rest.copies[JOKER] && COUNT(jokers[run]) < 2 && !(jokers[run] >> (gap - 1) & 1))
                drop(&rest, JOKER), jokers[run] |= 1 << gap;
    for (int run = 0; run < rules->runs; run++)
        lengthen(&rest, plan->suits[run], plan->lows[run], rules->run_size, jokers[run]);
    for (int set = 0; set < rules->sets; set++) {
        drop_of_rank(&rest, set_ranks[set], 15, 0);
        if (rest.copies[JOKER] && !(with_joker >> set & 1)) drop(&rest, JOKER);
    }
    *fewest = MIN(*fewest, rest.size);
    /* No plan can do better than to use every card. */
    return !rest.size;
}

/* The cards outside the melds of a whole hand that lacks this many. */
static int spare(const Rules *rules, const Hand *hand, int lacks) {
    int fewest = hand->size;
    walk_plans(&(Plan){rules, hand, lacks, .found = count_spare, .result = &fewest});
    return fewest;
}
