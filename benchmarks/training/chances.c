/* As game/computer/chances.py, on the first SAMPLES of the samples in game/computer/sampling.py. */

enum { BLOCKS = SAMPLES / 256, MOST_ARRIVALS = 6, SOURCES = 128, LOWEST_STEP = -28, STEPS = 49 };
enum { MOST_JOKERS = 8, RUNGS = MOST_JOKERS + 5, MOST_WAYS = 160, REMEMBERED = 64 };

typedef u64 Block __attribute__((vector_size(32)));
typedef Block Samples[BLOCKS];
typedef struct { float chance, soon, late; } Odds;

static Samples ARRIVALS[MOST_ARRIVALS][SOURCES][STEPS + 1]; /* Step 0 is too rare to arrive. */
static Samples ALWAYS;
static const Block NO = {0}, YES = {~0ull, ~0ull, ~0ull, ~0ull};

#define EACH_BLOCK _Pragma("GCC unroll 8") for (int b = 0; b < BLOCKS; b++)

typedef struct { int key; Samples windows[12][3], any[3]; } Runs;
typedef struct { u64 key; Samples rungs[5]; } Sets;

typedef struct {
    const Rules *rules;
    uint8_t steps[SOURCES];
    Runs runs[4][4];
    u64 usual; /* The marks of the seat's hand. */
    int newest[4];
    Sets sets[REMEMBERED];
} Chances;

#define ARRIVE(chances, source, count) ARRIVALS[(count) - 1][source][(chances)->steps[source]]

static void expect(Chances *chances, int source, float expected) {
    float most = MIN(expected, 32);
    union { float number; uint32_t bits; } power = {most * most * most * most * 1.41421356f};
    chances->steps[source] = expected < 1 / 128.f ? 0 : (power.bits >> 23) - 127 - LOWEST_STEP + 1;
}

static void begin_chances(Chances *chances, const Rules *rules, const Hand *hand, const float *expected, float lengthening) {
    chances->rules = rules, chances->usual = hand->marks;
    if (rules->runs) EACH(card, NATURALS) expect(chances, card, expected[card]);
    for (int rank = ACE; rank <= 13; rank++)
        expect(chances, JOKER + rank, expected[rank] + expected[16 + rank] + expected[32 + rank] + expected[48 + rank]);
    expect(chances, JOKER, expected[JOKER]), expect(chances, SOURCES - 1, lengthening);
    for (int each = 0; each < 16; each++) chances->runs[each / 4][each % 4].key = -1, chances->newest[each / 4] = 0;
    for (int each = 0; each < REMEMBERED; each++) chances->sets[each].key = 1;
}

static const Sets *set_ladder(Chances *chances, u64 ranks) {
    Sets *known = &chances->sets[mixed(ranks) % REMEMBERED];
    if (known->key == ranks) return known;
    const Block *all[13], *most[13];
    for (int rank = ACE; rank <= 13; rank++) {
        int lacks = SET_SIZE - of_rank(ranks, rank);
        all[rank - 1] = lacks > 0 ? ARRIVE(chances, JOKER + rank, lacks) : ALWAYS;
        most[rank - 1] = lacks > 1 ? ARRIVE(chances, JOKER + rank, lacks - 1) : ALWAYS;
    }
    for (int b = 0, number = chances->rules->sets; b < BLOCKS; b++) {
        Block whole[5] = {YES}, near[5] = {YES};
        for (int rank = 0; rank < 13; rank++)
#pragma GCC unroll 4
            for (int made = 4; made; made--)
                whole[made] |= whole[made - 1] & all[rank][b], near[made] |= near[made - 1] & most[rank][b];
        Block wholes[5] = {YES, whole[1], whole[2], whole[3], whole[4]}, nears[5] = {YES, near[1], near[2], near[3], near[4]};
        for (int used = 0; used <= number; used++) known->rungs[used][b] = nears[number] & wholes[number - used];
    }
    return known->key = ranks, known;
}

static const Runs *run_ladders(Chances *chances, int suit, int lane) {
    for (int each = 0; each < 4; each++)
        if (chances->runs[suit][each].key == lane) return &chances->runs[suit][each];
    /* The hand's own lane stays, since most discards leave a suit as it is. */
    int size = chances->rules->run_size, slot = lane == lane_of(chances->usual, suit) ? 3 : chances->newest[suit]++ % 3;
    Runs *runs = &chances->runs[suit][slot];
    const Block *there[HIGH_ACE];
    for (int at = ACE; at <= HIGH_ACE; at++) there[at - 1] = lane >> at & 1 ? ALWAYS : ARRIVE(chances, card_at(suit, at), 1);
    for (int b = 0; b < BLOCKS; b++) {
        Block any_natural = NO, any_one = NO, any_two = NO;
        for (int low = 0; low + size <= HIGH_ACE; low++) {
            Block natural = there[low][b], one = YES, two = YES, open_end = natural;
            for (int at = low + 1; at < low + size; at++) {
                two = (two & there[at][b]) | open_end, open_end = one & there[at][b];
                one = open_end | natural, natural &= there[at][b];
            }
            any_natural |= runs->windows[low][0][b] = natural;
            any_one |= runs->windows[low][1][b] = one, any_two |= runs->windows[low][2][b] = two | one;
        }
        runs->any[0][b] = any_natural, runs->any[1][b] = any_one, runs->any[2][b] = any_two;
    }
    return runs->key = lane, runs;
}

/* The positions whose cards a run and a set may not both count on. */
static int contested(const Rules *rules, u64 ranks) {
    int shared = 0, pairs = 0;
    for (int rank = ACE; rank <= 13; rank++) pairs |= (of_rank(ranks, rank) > 1) << rank;
    for (int each = 0; pairs && (rules->runs == 1 || each <= rules->sets); each++) {
        int best = 0;
        EACH(rank, pairs) if (of_rank(ranks, rank) > of_rank(ranks, best)) best = rank;
        int count = of_rank(ranks, best);
        pairs ^= 1 << best;
        if (rules->runs == 1 || count < SET_SIZE + rules->runs) shared |= 1 << best | (best == ACE) << HIGH_ACE;
    }
    return shared;
}

/* The hand's ladder after `made` runs, which took the cards in `gone` from the sets. */
typedef struct { int made; u64 gone; Samples free[RUNGS]; } Way;
typedef struct { int count, rungs; Way all[MOST_WAYS]; } Ways;

static void spend(Ways *ways, const Way *from, u64 gone, const Samples *run) {
    Way *to = ways->all;
    while (to < ways->all + ways->count && (to->made != from->made + 1 || to->gone != gone)) to++;
    if (to == ways->all + MOST_WAYS) return;
    bool fresh = to == ways->all + ways->count;
    to->made = from->made + 1, to->gone = gone, ways->count += fresh;
    /* The two rungs above the top are empty. */
    for (int left = 0; left < ways->rungs + 2; left++)
        if (left >= ways->rungs) EACH_BLOCK to->free[left][b] = NO;
        else EACH_BLOCK to->free[left][b] = (fresh ? NO : to->free[left][b]) | (from->free[left][b] & run[0][b])
            | (from->free[left + 1][b] & run[1][b]) | (from->free[left + 2][b] & run[2][b]);
}

static void try_suit(Chances *chances, Ways *ways, int suit, int lane, int shared) {
    const Rules *rules = chances->rules;
    const Runs *runs = run_ladders(chances, suit, lane);
    const Samples *ladders[12] = {runs->any};
    Samples joined[12][3];
    int kinds = !(lane & shared), taken[12] = {0};
    for (int low = 0; lane & shared && low + rules->run_size <= HIGH_ACE; low++) {
        int takes = lane & shared & ((1 << rules->run_size) - 1) << (low + 1), kind = 0;
        while (kind < kinds && taken[kind] != takes) kind++;
        for (int used = 0; kind < kinds && used < 3; used++)
            EACH_BLOCK joined[kind][used][b] = ladders[kind][used][b] | runs->windows[low][used][b];
        ladders[kind] = kind < kinds ? joined[kind] : runs->windows[low];
        taken[kind] = takes, kinds += kind == kinds;
    }
    /* Most runs first, so that no way gets two of one suit. */
    for (int before = ways->count, made = rules->runs - 1; made >= MAX(0, rules->runs - 4 + suit); made--)
        for (Way *from = ways->all; from < ways->all + before; from++)
            for (int kind = 0; from->made == made && kind < kinds; kind++)
                spend(ways, from, from->gone + RANKS_OF[taken[kind]], ladders[kind]);
}

static Odds odds_of(Chances *chances, const Hand *hand, int strays) {
    if (strays > MOST_ARRIVALS) return (Odds){0};
    const Rules *rules = chances->rules;
    int held = MIN(hand->copies[JOKER], MOST_JOKERS), all = 0, soon = 0, late = 0;
    int shared = rules->sets && rules->runs ? contested(rules, hand->ranks) : 0;
    Ways ways;
    ways.count = 1, ways.rungs = held + 3, ways.all[0].made = 0, ways.all[0].gone = 0;
    for (int rung = 0; rung < ways.rungs + 2; rung++) EACH_BLOCK
        ways.all[0].free[rung][b] = rung <= held ? YES : rung < ways.rungs ? ARRIVE(chances, JOKER, rung - held)[b] : NO;
    for (int suit = 0; suit < 4 && rules->runs; suit++) try_suit(chances, &ways, suit, lane_of(hand->marks, suit), shared);
    Samples met = {0};
    for (Way *way = ways.all; way < ways.all + ways.count; way++) {
        if (way->made != rules->runs) continue;
        const Sets *sets = set_ladder(chances, rules->sets ? hand->ranks - way->gone : 0);
        for (int used = 0; used <= rules->sets; used++) EACH_BLOCK met[b] |= way->free[used][b] & sets->rungs[used][b];
    }
    for (int b = 0; b < BLOCKS; b++)
        for (int word = 0; word < 4; word++) {
            u64 bits = met[b][word] & (strays > 0 ? ARRIVE(chances, SOURCES - 1, strays)[b][word] : ~0ull);
            all += COUNT(bits), soon += COUNT(bits & 0xf000f000f000f000), late += COUNT(bits & 0x000f000f000f000f);
        }
    return (Odds){all / (float)SAMPLES, 4.f * soon / SAMPLES, 4.f * late / SAMPLES};
}
