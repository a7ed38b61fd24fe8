/* As game/computer/network.py and outlook.py. */

enum { HIDDEN = 32, CONTEXT = 32, TERMS = 32, MOST_CHOICES = 52 };
enum { HURRY = 19 }; /* Its place in a context, after the numbers that it is forecast from. */
enum Decision { LENGTH, DISCARD, TAKING, STEALING, WHOLE_DISCARD, WHOLE_TAKING, WHOLE_STEALING, SHED, TRADE, WAIT, DECISIONS };

typedef float Eight __attribute__((vector_size(32), aligned(4)));
typedef Eight Lanes[HIDDEN / 8];
typedef struct { Lanes context[CONTEXT], slopes[CONTEXT], terms[TERMS], output; } Network;
typedef struct { int count; float sizes[32]; } Numbers;

#define PUSH(numbers, ...) push(numbers, (float[]){__VA_ARGS__}, sizeof((float[]){__VA_ARGS__}) / sizeof(float))

static void push(Numbers *numbers, const float *sizes, int count) {
    memcpy(numbers->sizes + numbers->count, sizes, count * sizeof(float)), numbers->count += count;
}

static float within(float size, float least, float most) { return MAX(least, MIN(size, most)); }

#define EACH_EIGHT _Pragma("GCC unroll 4") for (int e = 0; e < HIDDEN / 8; e++)

static void add_rows(Eight *to, const Eight *from, const Lanes *rows, const Numbers *by) {
    Lanes sum;
    EACH_EIGHT sum[e] = from[e];
    for (int row = 0; row < by->count; row++) EACH_EIGHT sum[e] += rows[row][e] * by->sizes[row];
    EACH_EIGHT to[e] = sum[e];
}

static void values(const Network *network, const Numbers *context, const Numbers *choices, int count, float *gains) {
    typedef int Signs __attribute__((vector_size(32)));
    Lanes none = {0}, shared, slopes, hidden;
    add_rows(shared, none, network->context, context), add_rows(slopes, none, network->slopes, context);
    for (const Numbers *terms = choices; terms < choices + count; terms++) {
        Eight sum = {0};
        add_rows(hidden, shared, network->terms, terms);
        EACH_EIGHT sum += network->output[e] * (Eight)((Signs)hidden[e] & (hidden[e] > 0)) + slopes[e] * ((Eight *)terms->sizes)[e];
        *gains++ = (sum[0] + sum[1] + sum[2] + sum[3]) + (sum[4] + sum[5] + sum[6] + sum[7]);
    }
}

typedef struct {
    const Round *round;
    const Rules *rules;
    const Network *networks;
    const Melds *melds;
    int seat, next, builders, builder[MOST_SEATS];
    u64 fits_table, fitting;
    float unseen[FACES], beyond_runs[FACES], live, outs, own_outs, threat, turns, hurry;
    Numbers context;
} Outlook;

static float share(const Outlook *outlook, u64 marks, bool joker) {
    float copies = joker * outlook->unseen[JOKER];
    EACH(card, marks) copies += outlook->unseen[card];
    return copies / outlook->live;
}

static void look_beyond_runs(Outlook *outlook) {
    memset(outlook->beyond_runs, 0, sizeof outlook->beyond_runs);
    for (const Meld *run = outlook->melds->melds; run < outlook->melds->melds + outlook->melds->count; run++)
        for (int step = -1; step <= 1 && run->suit != SET; step += 2) {
            int end = step < 0 ? run->low : run->low + run->size - 1;
            float chance = 1;
            for (int at = end + 2 * step; at != end + 5 * step && at >= ACE && at <= HIGH_ACE; at += step) {
                int between = card_at(run->suit, at - step);
                if (!outlook->round->hands[outlook->seat].copies[between])
                    chance *= 1 - expf(-0.055f * (outlook->unseen[between] + outlook->unseen[JOKER] / 4) * outlook->turns);
                float *soon = &outlook->beyond_runs[card_at(run->suit, at)];
                *soon = 1 - (1 - *soon) * (1 - chance);
            }
        }
}

static void look(Outlook *outlook, const Round *round, const Network *networks, const Melds *melds) {
    const Rules *rules = outlook->rules = &round->rules;
    int seat = outlook->seat = actor(round), seats = rules->seats, live = round->stock_size;
    outlook->round = round, outlook->networks = networks, outlook->melds = melds;
    outlook->next = (seat + 1) % seats, outlook->builders = 0;
    /* Only the sum over the stock and the hidden hands is used, which the seat can work out. */
    uint8_t unseen[FACES];
    memcpy(unseen, round->stock, FACES);
    float threat = 0, nearest = 0, nearness = 0, picked = 0, most_picked = 0, grown = 0;
    for (int rival = 0; rival < seats; rival++) {
        if (rival == seat) continue;
        const Hand *hand = &round->hands[rival], *known = &round->known[rival];
        for (int card = 0; card < FACES; card++) unseen[card] += hand->copies[card] - known->copies[card];
        live += hand->size - known->size;
        float near = 1.f / MAX(1, hand->size);
        if (round->down[rival]) threat += near * near, nearness += near, nearest = MAX(nearest, near);
        else {
            outlook->builder[outlook->builders++] = rival;
            picked += known->size, most_picked = MAX(most_picked, known->size), grown += hand->size - rules->dealt;
        }
    }
    for (int card = 0; card < FACES; card++) outlook->unseen[card] = unseen[card];
    outlook->live = MAX(1, live), outlook->threat = MIN(2, threat);
    outlook->fits_table = openings(&round->table), outlook->fitting = openings(melds);
    float outs = outlook->outs = share(outlook, outlook->fits_table, takes_a_joker(&round->table));
    outlook->own_outs = melds == &round->table ? outs : share(outlook, outlook->fitting, takes_a_joker(melds));
    float builders = MAX(1, outlook->builders), forecast;
    outlook->context.count = 0;
    PUSH(&outlook->context, 1, rules->sets / 2.f, rules->runs / 2.f, rules->runs * (rules->run_size - 3) / 3.f,
         MIN(rules->dealt + 1 - goal_size(rules), 8) / 4.f, rules->whole_hand, 1.f / (seats - 1), seats / 4.f - 1,
         rules->jokers / 2.f - 1, MIN(round->turns / (float)seats, 20) / 8, outlook->builders / (seats - 1.f),
         outlook->threat, nearest, 2 * outs, MIN(2, 4 * outs * nearness), MIN(2, picked / builders / 4),
         MIN(2, most_picked / 4), within(grown / builders / 4, -1, 2), !may_steal_more(round, seat));
    values(&networks[LENGTH], &outlook->context, &(Numbers){1, {1}}, 1, &forecast);
    outlook->turns = within(expf(MIN(forecast, 4)) - 0.8f, 0.3f, 40), outlook->hurry = 1 / (1 + outlook->turns);
    PUSH(&outlook->context, 2 * outlook->hurry, logf(outlook->turns) / 2);
    look_beyond_runs(outlook);
}

static bool marked(u64 marks, int card) { return card != JOKER && marks >> card & 1; }

static float kinship(const Rules *rules, int card, u64 marks) {
    float found = rules->sets ? COUNT(marks & RANK_MARKS[card]) : 0;
    if (rules->runs) found += COUNT(marks & ADJACENT[card]) / 2.f + COUNT(marks & GAPPED[card]) / 4.f;
    return MIN(1, rules->sets && rules->runs ? found / 2 : found);
}

static float wanted(const Outlook *outlook, int card, int rival) {
    return kinship(outlook->rules, card, outlook->round->known[rival].marks);
}

static float shunned(const Outlook *outlook, int card, int rival) {
    u64 thrown = outlook->round->thrown[rival];
    return marked(thrown, card) ? 1 : kinship(outlook->rules, card, thrown);
}

typedef struct { float feeds, feeds_most, wanted_next, wanted_later, shunned_next, shunned_later; } Gift;

static Gift gift(const Outlook *outlook, int card) {
    bool fits = outlook->round->down[outlook->next] && marked(outlook->fits_table, card);
    float feeds = fits ? 1.f / MAX(1, outlook->round->hands[outlook->next].size) : 0;
    Gift found = {2 * feeds, 2 * feeds * feeds};
    for (int each = 0; each < outlook->builders; each++) {
        int rival = outlook->builder[each];
        float wants = wanted(outlook, card, rival), shuns = shunned(outlook, card, rival);
        if (rival == outlook->next) found.wanted_next = wants, found.shunned_next = shuns;
        else found.wanted_later = MIN(2, found.wanted_later + wants), found.shunned_later += shuns / outlook->builders;
    }
    return found;
}

static void push_gift(Numbers *terms, Gift given) {
    PUSH(terms, given.feeds, given.feeds_most, given.wanted_next, given.wanted_later, given.shunned_next, given.shunned_later);
}

typedef struct { float rank, row; } Company;

static Company company(const Outlook *outlook, int card) {
    const Rules *rules = outlook->rules;
    Company found = {0, 0};
    if (rules->sets) EACH(other, RANK_MARKS[card]) found.rank += outlook->unseen[other];
    if (rules->runs) EACH(other, ADJACENT[card] | GAPPED[card]) found.row += outlook->unseen[other];
    return (Company){found.rank / (4 * rules->decks), found.row / (4 * rules->decks)};
}

static float lay_off_chance(const Outlook *outlook, int card) {
    const Rules *rules = outlook->rules;
    if (rules->whole_hand) return 0;
    if (card == JOKER ? takes_a_joker(outlook->melds) : marked(outlook->fitting, card)) return 1;
    Company live = company(outlook, card);
    float blind = rules->sets * 0.132f * live.rank * live.rank + rules->runs * 0.064f * live.row * live.row;
    float never = 1 - outlook->beyond_runs[card];
    for (int each = 0; each < outlook->builders; each++) {
        int rival = outlook->builder[each];
        never *= (1 - 0.35f * wanted(outlook, card, rival)) * (1 - blind * (1 - shunned(outlook, card, rival) / 2));
    }
    return 1 - never;
}

/* One decision. Where there are two moves and one row of terms, the terms are the second move's. */
typedef struct {
    enum Decision decision;
    int count, moves[MOST_CHOICES];
    bool one_sided;
    float gains[MOST_CHOICES];
    Numbers context, terms[MOST_CHOICES];
} Choice;

static void begin_choice(Choice *choice, const Outlook *outlook, enum Decision decision) {
    choice->decision = decision, choice->context = outlook->context, choice->count = 0, choice->one_sided = false;
}

static Numbers *add_move(Choice *choice, int move) {
    choice->moves[choice->count] = move, choice->gains[choice->count] = 0, choice->terms[choice->count] = (Numbers){0};
    return &choice->terms[choice->count++];
}

static Numbers *add_either(Choice *choice, int plain, int rated) {
    choice->one_sided = true;
    return add_move(choice, plain), add_move(choice, rated);
}

static void weigh(Choice *choice, const Outlook *outlook) {
    int first = choice->one_sided;
    values(&outlook->networks[choice->decision], &choice->context, choice->terms + first, choice->count - first, choice->gains + first);
}

static int best_of(const Choice *choice, int but) {
    int best = NONE;
    for (int each = 0; each < choice->count; each++)
        if (choice->moves[each] != but && (best == NONE || choice->gains[each] > choice->gains[best])) best = each;
    return best;
}

static float gain_of(const Choice *choice, int move) {
    for (int each = 0; each < choice->count; each++)
        if (choice->moves[each] == move) return choice->gains[each];
    return -100; /* A joker. */
}
