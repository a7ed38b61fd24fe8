/* Melds on the table, lay-offs and lay-downs. They are greedy where game/search/laying.py searches. */

enum { SET = -1 };

typedef struct {
    int8_t suit, low, size; /* A set has SET for its suit, and its rank in `low`. */
    uint16_t jokers;        /* Their positions. A set's joker is at 0. */
} Meld;

typedef struct {
    int count;
    Meld melds[8 * MOST_MELDS];
} Melds;

/* The marks of the natural cards that can be laid off. */
static u64 openings(const Melds *table) {
    u64 marks = 0;
    for (const Meld *meld = table->melds; meld < table->melds + table->count; meld++) {
        if (meld->suit == SET) {
            marks |= RANK_MARKS[meld->low];
            continue;
        }
        if (meld->low > ACE) marks |= 1ull << card_at(meld->suit, meld->low - 1);
        if (meld->low + meld->size <= HIGH_ACE) marks |= 1ull << card_at(meld->suit, meld->low + meld->size);
    }
    return marks;
}

static bool joker_fits(const Meld *run, int position, int step) {
    bool room = position >= ACE && position <= HIGH_ACE;
    return room && COUNT(run->jokers) < 2 && !(run->jokers >> (position - step) & 1);
}

static bool takes_a_joker(const Melds *table) {
    for (const Meld *meld = table->melds; meld < table->melds + table->count; meld++) {
        if (meld->suit == SET ? !meld->jokers
                              : joker_fits(meld, meld->low - 1, -1) || joker_fits(meld, meld->low + meld->size, 1))
            return true;
    }
    return false;
}

enum Laying { NATURAL_CARDS, BRIDGING_JOKERS, ANY_JOKERS };

static void grow(Meld *run, Hand *hand, enum Laying laying) {
    for (int step = 1; step >= -1; step -= 2)
        for (int at = step > 0 ? run->low + run->size : run->low - 1; at >= ACE && at <= HIGH_ACE; at += step) {
            int card = card_at(run->suit, at), beyond = at + step;
            if (!hand->copies[card]) {
                if (laying == NATURAL_CARDS || !hand->copies[JOKER] || !joker_fits(run, at, step)) break;
                bool bridges = beyond >= ACE && beyond <= HIGH_ACE && hand->copies[card_at(run->suit, beyond)];
                if (laying == BRIDGING_JOKERS && !bridges) break;
                card = JOKER, run->jokers |= 1 << at;
            }
            drop(hand, card), run->size++, run->low -= step < 0;
        }
}

static void lay_off_all(Melds *table, Hand *hand) {
    for (int laying = NATURAL_CARDS; laying <= (hand->copies[JOKER] ? ANY_JOKERS : NATURAL_CARDS); laying++) {
        for (Meld *meld = table->melds; meld < table->melds + table->count; meld++)
            if (meld->suit != SET) grow(meld, hand, laying);
        for (Meld *meld = table->melds; meld < table->melds + table->count; meld++) {
            if (meld->suit != SET) continue;
            drop_of_rank(hand, meld->low, 15, 0);
            if (laying == BRIDGING_JOKERS && !meld->jokers && hand->copies[JOKER]) drop(hand, JOKER), meld->jokers = 1;
        }
    }
}

/* The table and the hand after a lay-down and its lay-offs. */
typedef struct {
    Melds table;
    Hand rest;
    int cost, tries;
} Laid;

static void try_sets(const Rules *rules, Laid *best, Melds *table, Hand rest, int first_rank, int sets) {
    if (!sets) {
        Melds grown = *table;
        lay_off_all(&grown, &rest);
        int cost = rest.size <= 1 ? 0 : points(rules, &rest);
        if (best->tries--, cost < best->cost) best->table = grown, best->rest = rest, best->cost = cost;
        return;
    }
    for (int rank = first_rank; rank <= 13 && best->tries > 0; rank++) {
        int held = of_rank(rest.ranks, rank);
        bool joker = held < SET_SIZE;
        if (joker && (held < SET_SIZE - 1 || !rest.copies[JOKER])) continue;
        Hand less = joker ? without(rest, JOKER) : rest;
        drop_of_rank(&less, rank, SET_SIZE, 0);
        table->melds[table->count++] = (Meld){SET, rank, SET_SIZE, joker};
        try_sets(rules, best, table, less, rank + 1, sets - 1);
        table->count--;
    }
}

typedef struct { Laid *best; Melds table; } Laying;

static bool try_runs(Plan *plan, u64 ranks) {
    Laying *laying = plan->result;
    Hand rest = *plan->hand;
    for (int run = 0; run < plan->rules->runs; run++) {
        Meld meld = {plan->suits[run], plan->lows[run], plan->rules->run_size};
        meld.jokers = drop_run(&rest, meld.suit, meld.low, meld.size);
        for (int left = COUNT(meld.jokers); left--;) drop(&rest, JOKER);
        laying->table.melds[laying->table.count++] = meld;
    }
    try_sets(plan->rules, laying->best, &laying->table, rest, ACE, plan->rules->sets);
    laying->table.count -= plan->rules->runs;
    return !laying->best->cost || laying->best->tries <= 0;
}

/* Whether the hand holds a goal that is not a whole hand, and if so, its best lay-down. */
static bool best_lay_down(const Rules *rules, const Hand *hand, const Melds *table, Laid *best) {
    if (rules->whole_hand || lacking(rules, hand)) return false;
    best->cost = INT32_MAX, best->tries = 40;
    walk_plans(&(Plan){rules, hand, 0, .found = try_runs, .result = &(Laying){best, *table}});
    return best->cost < INT32_MAX;
}

static bool meets_goal(const Rules *rules, const Hand *hand) {
    return !lacking(rules, hand) && (!rules->whole_hand || spare(rules, hand, 0) <= 1);
}
