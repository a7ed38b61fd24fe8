/* A round under the standard rules of play, and the baseline player. */

enum { MOST_SEATS = 8, MOST_TURNS = 300, NONE = -1 };
enum { DRAW = FACES, TAKE, PASS, STEAL, LAY_DOWN }; /* A lower move discards that card. */
enum { DRAWING, OFFERING, PLAYING, OVER };

typedef struct {
    Rules rules;
    int phase, turn, turns, asked, discarder, upcard, stock_size, dead_size;
    int down[MOST_SEATS], steals[MOST_SEATS];
    u64 luck, thrown[MOST_SEATS];
    Hand hands[MOST_SEATS], known[MOST_SEATS];
    Melds table;
    uint8_t stock[FACES], dead[FACES];
} Round;

static u64 mixed(u64 bits) { /* SplitMix64's output function. */
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static u64 next(u64 *seed) { return mixed(*seed += 0x9e3779b97f4a7c15); }
static int below(u64 *seed, int limit) { return (next(seed) >> 32) * limit >> 32; }
static float uniform(u64 *seed) { return (next(seed) >> 40) / (float)(1 << 24); }

static void refill(Round *round) {
    if (round->stock_size) return;
    memcpy(round->stock, round->dead, FACES), memset(round->dead, 0, FACES);
    round->stock_size = round->dead_size, round->dead_size = 0;
}

/* Each `draw` has its own order of the pack, so that two play-outs keep the same luck after they part ways. */
static int from_stock(Round *round, int draw) {
    const Rules *rules = &round->rules;
    refill(round);
    for (u64 seed = mixed(round->luck + draw);;) {
        int deck = below(&seed, rules->decks), face = below(&seed, 52 + rules->jokers);
        int card = face < 52 ? card_at(face / 13, face % 13 + 1) : JOKER;
        if ((face < 52 ? deck : deck * rules->jokers + face - 52) < round->stock[card])
            return round->stock[card]--, round->stock_size--, card;
    }
}

static void deal(Round *round, const Rules *rules, int first, u64 luck) {
    *round = (Round){*rules, DRAWING, first, .discarder = NONE, .luck = luck};
    EACH(card, NATURALS) round->stock[card] = rules->decks;
    round->stock[JOKER] = rules->decks * rules->jokers;
    round->stock_size = rules->decks * (52 + rules->jokers);
    for (int card = 0; card < rules->seats * rules->dealt; card++)
        add(&round->hands[card % rules->seats], from_stock(round, -2 - card));
    round->upcard = from_stock(round, -1);
}

static int actor(const Round *round) { return round->phase == OFFERING ? round->asked : round->turn; }

static bool may_steal_more(const Round *round, int seat) {
    return round->rules.steal_limit == NONE || round->steals[seat] < round->rules.steal_limit;
}

static void keep_only(Round *round, const Hand *rest) {
    Hand *hand = &round->hands[round->turn], *known = &round->known[round->turn];
    EACH(card, known->marks)
        for (int gone = hand->copies[card] - rest->copies[card]; gone-- && known->copies[card];) drop(known, card);
    *hand = *rest;
    if (!hand->size) round->phase = OVER;
}

static void begin_play(Round *round) {
    Hand rest = round->hands[round->turn];
    round->phase = PLAYING;
    if (round->down[round->turn]) lay_off_all(&round->table, &rest), keep_only(round, &rest);
    else if (round->rules.whole_hand && meets_goal(&round->rules, &rest)) keep_only(round, &(Hand){0});
}

static void offer(Round *round, int after) {
    round->phase = OFFERING, round->asked = (after + 1) % round->rules.seats;
    if (round->asked == round->turn || !(round->stock_size + round->dead_size)) begin_play(round);
    else if (round->asked == round->discarder || !may_steal_more(round, round->asked)) offer(round, round->asked);
}

static void lift_upcard(Round *round, int seat) {
    add(&round->hands[seat], round->upcard), add(&round->known[seat], round->upcard);
    round->upcard = NONE;
}

static void discard(Round *round, int card) {
    int seat = round->turn;
    drop(&round->hands[seat], card);
    if (round->known[seat].copies[card]) drop(&round->known[seat], card);
    if (card != JOKER) round->thrown[seat] |= 1ull << card;
    if (round->upcard != NONE) round->dead[round->upcard]++, round->dead_size++;
    round->upcard = card, round->discarder = seat, round->turn = (seat + 1) % round->rules.seats;
    refill(round);
    bool over = ++round->turns >= MOST_TURNS || !round->hands[seat].size || !round->stock_size;
    round->phase = over ? OVER : DRAWING;
}

static void apply(Round *round, int move) {
    int seat = actor(round);
    Laid laid;
    switch (move) {
    case DRAW:
        add(&round->hands[seat], from_stock(round, 2 * round->turns)), offer(round, seat);
        break;
    case TAKE:
        lift_upcard(round, seat), begin_play(round);
        break;
    case PASS:
        offer(round, seat);
        break;
    case STEAL:
        add(&round->hands[seat], from_stock(round, 2 * round->turns + 1)), round->steals[seat]++;
        lift_upcard(round, seat), begin_play(round);
        break;
    case LAY_DOWN:
        best_lay_down(&round->rules, &round->hands[seat], &round->table, &laid);
        round->table = laid.table, round->down[seat] = true, keep_only(round, &laid.rest);
        break;
    default:
        discard(round, move);
    }
}

/* By how many points the seat beats the mean of the others. */
static float lead(const Round *round, int seat) {
    int seats = round->rules.seats, sum = 0, own = points(&round->rules, &round->hands[seat]);
    for (int each = 0; each < seats; each++) sum += points(&round->rules, &round->hands[each]);
    return (sum - own) / (float)(seats - 1) - own;
}

typedef struct { int lacks, outside; } Distance;

static Distance distance(const Rules *rules, const Hand *hand) {
    int lacks = lacking(rules, hand);
    return (Distance){lacks, rules->whole_hand ? spare(rules, hand, lacks) : 0};
}

static bool baseline_wants(const Round *round, int seat) {
    const Hand *hand = &round->hands[seat];
    bool on_turn = seat == round->turn;
    if (round->down[seat])
        return on_turn && (round->upcard == JOKER || openings(&round->table) >> round->upcard & 1);
    Hand more = with(*hand, round->upcard);
    Distance now = distance(&round->rules, hand), then = distance(&round->rules, &more);
    return MAX(then.lacks, then.outside - on_turn) < MAX(now.lacks, now.outside - !on_turn);
}

static int baseline_discard(const Round *round) {
    const Rules *rules = &round->rules;
    const Hand *hand = &round->hands[round->turn];
    Distance now = round->down[round->turn] ? (Distance){0} : distance(rules, hand);
    int dearest = JOKER;
    for (u64 untried = hand->marks; untried;) {
        u64 best = 0, best_key = 0;
        EACH(card, untried) {
            u64 key = (u64)value(rules, card) << 32 | mixed(~round->luck + round->turns * FACES + card) >> 32;
            if (key > best_key) best = card, best_key = key;
        }
        if (round->down[round->turn]) return best;
        if (dearest == JOKER) dearest = best;
        Hand rest = without(*hand, best);
        if (lacking(rules, &rest) == now.lacks && (!rules->whole_hand || spare(rules, &rest, now.lacks) < now.outside))
            return best;
        untried ^= 1ull << best;
    }
    return dearest;
}

/* As benchmarks/baseline.py. */
static int baseline_move(const Round *round) {
    int seat = actor(round);
    if (round->phase == DRAWING) return baseline_wants(round, seat) ? TAKE : DRAW;
    if (round->phase == OFFERING) return baseline_wants(round, seat) ? STEAL : PASS;
    Laid laid;
    if (!round->down[seat] && best_lay_down(&round->rules, &round->hands[seat], &round->table, &laid)) return LAY_DOWN;
    return baseline_discard(round);
}
