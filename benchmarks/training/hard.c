/* As game/computer/building.py, shedding.py and hard.py, without house rules and the standings. */

typedef struct { Odds odds; int lacks, strays; } Prospect;
typedef struct { Outlook outlook; Chances chances; } Builder;

static void begin_building(Builder *builder, const Round *round, const Network *networks) {
    Outlook *outlook = &builder->outlook;
    look(outlook, round, networks, &round->table);
    const Rules *rules = &round->rules;
    float stealing = (rules->seats - 2) * (rules->whole_hand ? 0.1f : 0.4f) * may_steal_more(round, outlook->seat);
    float reach = (1.5f + stealing) * outlook->turns / outlook->live, expected[FACES];
    float revived = expf(-round->stock_size / (outlook->turns * rules->seats));
    float flood = 0.527f * expf(-round->turns / (float)rules->seats / 2.361f);
    u64 contested = outlook->fitting;
    for (int each = 0; each < outlook->builders; each++)
        EACH(card, round->known[outlook->builder[each]].marks)
            contested |= (rules->sets ? RANK_MARKS[card] : 0) | (rules->runs ? ADJACENT[card] | GAPPED[card] : 0);
    EACH(card, NATURALS)
        expected[card] = reach * (outlook->unseen[card] + revived * round->dead[card])
            * (1 + flood * (value(rules, card) / 5.f - 1)) * (contested >> card & 1 ? 0.704f : 1);
    expected[JOKER] = 0.324f * reach * (outlook->unseen[JOKER] + revived * round->dead[JOKER]);
    begin_chances(&builder->chances, rules, &round->hands[outlook->seat], expected, 10 * reach);
}

/* `hidden` cards are about to join the last hand. */
static void compare(Builder *builder, const Hand *hands, int count, int hidden, Prospect *found) {
    const Rules *rules = builder->outlook.rules;
    int fewest = INT32_MAX;
    for (int each = 0; each < count; each++) {
        int more = each == count - 1 ? hidden : 0, lacks = found[each].lacks = lacking(rules, &hands[each]);
        bool long_hand = rules->whole_hand && hands[each].size + more > goal_size(rules);
        int strays = long_hand ? spare(rules, &hands[each], lacks) + more - lacks : 0;
        found[each].strays = MAX(0, strays), fewest = MIN(fewest, found[each].strays);
    }
    for (int each = 0; each < count; each++)
        found[each].odds = odds_of(&builder->chances, &hands[each], found[each].strays - MAX(0, fewest - 3));
}

static void begin_built(Choice *choice, const Outlook *outlook, enum Decision decision, const Hand *hand, Prospect stands) {
    const Rules *rules = outlook->rules;
    float chance = stands.odds.chance;
    int fitting = 0;
    EACH(card, hand->marks & outlook->fitting) fitting += hand->copies[card];
    begin_choice(choice, outlook, rules->whole_hand ? decision + WHOLE_DISCARD - DISCARD : decision);
    PUSH(&choice->context, 2 * chance - 1, 2 * sqrtf(stands.odds.soon) - 1, 4 * chance * (1 - chance),
         MIN(stands.lacks, 6) / 3.f, stands.lacks <= 1, MIN(stands.strays, 4) / 2.f, MIN(hand->copies[JOKER], 3) / 2.f,
         within((hand->size - rules->dealt) / 4.f, -1, 3), MIN(points(rules, hand) / 80.f, 2.5f) - 1, MIN(fitting, 6) / 3.f);
}

static void push_change(Numbers *terms, Prospect before, Prospect after) {
    PUSH(terms, 5 * (after.odds.chance - before.odds.chance), 5 * (sqrtf(after.odds.soon) - sqrtf(before.odds.soon)),
         5 * (after.odds.late - before.odds.late), before.lacks - after.lacks, within(before.strays - after.strays, -3, 3));
}

static int same_rank(const Rules *rules, int card, const Hand *hand) {
    return rules->sets && card != JOKER ? of_rank(hand->ranks, card % LANE) : 0;
}

static void push_partners(Numbers *terms, const Outlook *outlook, int card, const Hand *hand) {
    int count = same_rank(outlook->rules, card, hand);
    bool twin = card != JOKER && hand->copies[card] > 1, alone = outlook->rules->runs && !twin;
    Company live = company(outlook, card);
    PUSH(terms, count == 2, count == SET_SIZE, alone * COUNT(hand->marks & ADJACENT[card]),
         alone * COUNT(hand->marks & GAPPED[card]), twin, live.rank + live.row);
}

static bool lengthens(const Rules *rules, int card, const Hand *hand) {
    if (card == JOKER) return false;
    int length = 1, suit = card / LANE, rank = card % LANE;
    for (int at = rank + 1; at <= HIGH_ACE && hand->copies[card_at(suit, at)]; at++) length++;
    for (int at = (rank + 11) % 13 + 1; at >= ACE && hand->copies[card_at(suit, at)]; at--) length++;
    return (rules->runs && length > rules->run_size && hand->copies[card] == 1) || same_rank(rules, card, hand) > SET_SIZE;
}

static bool likelier(Odds odds, Odds than) {
    return odds.chance != than.chance ? odds.chance > than.chance : odds.soon != than.soon ? odds.soon > than.soon : odds.late > than.late;
}

static void rate_discards(Choice *choice, Builder *builder, const Hand *hand) {
    const Outlook *outlook = &builder->outlook;
    const Rules *rules = outlook->rules;
    Hand rests[MOST_CHOICES];
    Prospect after[MOST_CHOICES];
    int count = 0;
    EACH(card, hand->marks) rests[count++] = without(*hand, card);
    compare(builder, rests, count, 0, after);
    Prospect best = after[0];
    for (Prospect *left = after; left < after + count; left++) {
        if (likelier(left->odds, best.odds)) best.odds = left->odds;
        best.lacks = MIN(best.lacks, left->lacks), best.strays = MIN(best.strays, left->strays);
    }
    begin_built(choice, outlook, DISCARD, hand, best);
    EACH(card, hand->marks) {
        Prospect left = after[choice->count];
        Numbers *terms = add_move(choice, card);
        float hope = best.odds.chance, cost = value(rules, card) / 10.f, lay_off = lay_off_chance(outlook, card);
        bool longer = lengthens(rules, card, hand);
        float left_over = left.lacks > best.lacks || longer ? 0 : hope;
        push_change(terms, best, left), PUSH(terms, hope ? 2 * (left.odds.chance / hope - 1) : 0);
        push_partners(terms, outlook, card, hand);
        PUSH(terms, left_over, cost, cost * (1 - hope), lay_off, lay_off * left_over, marked(outlook->fitting, card), longer);
        push_gift(terms, gift(outlook, card));
    }
    weigh(choice, outlook);
}

static void push_pick_up(Numbers *terms, const Outlook *outlook, const Hand *more, Prospect now, Prospect then) {
    int card = outlook->round->upcard;
    float cost = value(outlook->rules, card) / 10.f;
    Gift given = gift(outlook, card);
    push_change(terms, now, then), PUSH(terms, !then.lacks && !then.strays, card == JOKER);
    push_partners(terms, outlook, card, more);
    PUSH(terms, cost, cost * (1 - then.odds.chance), lay_off_chance(outlook, card), lengthens(outlook->rules, card, more),
         given.wanted_next, given.wanted_later);
}

static bool rises(Prospect before, Prospect after) { return after.odds.chance >= before.odds.chance + 0.01f; }

/* Whether a take could be anything but a draw, without weighing every discard after it. */
static bool may_take(Builder *builder, const Hand *hand, int card) {
    const Outlook *outlook = &builder->outlook;
    Hand hands[2] = {*hand, with(*hand, card)};
    if (card == JOKER || outlook->threat >= 0.25f || lay_off_chance(outlook, card) >= 0.5f) return true;
    if (lengthens(outlook->rules, card, &hands[1]) || (outlook->rules->whole_hand && hand->size > goal_size(outlook->rules))) return true;
    return lacking(outlook->rules, &hands[1]) < lacking(outlook->rules, hand)
        || odds_of(&builder->chances, &hands[1], 0).chance >= odds_of(&builder->chances, hand, 0).chance + 0.01f;
}

static void rate_take(Choice *choice, Builder *builder, const Hand *hand, int card) {
    const Outlook *outlook = &builder->outlook;
    const Rules *rules = outlook->rules;
    Hand more = with(*hand, card);
    rate_discards(choice, builder, &more);
    int best = best_of(choice, card), thrown = choice->moves[best];
    float swap = choice->gains[best] - gain_of(choice, card);
    Prospect both[2];
    compare(builder, (Hand[]){*hand, without(more, thrown)}, 2, 0, both);
    Prospect now = both[0], then = both[1];
    begin_built(choice, outlook, TAKING, hand, now);
    Numbers *terms = add_either(choice, DRAW, TAKE);
    push_pick_up(terms, outlook, &more, now, then);
    PUSH(terms, 1, within(swap / 10, -1, 3), value(rules, thrown) / 10.f, lay_off_chance(outlook, thrown), gift(outlook, thrown).feeds_most);
    weigh(choice, outlook);
    bool better = then.lacks + then.strays < now.lacks + now.strays || rises(now, then)
        || (outlook->threat >= 0.25f && value(rules, card) < value(rules, thrown))
        || (lay_off_chance(outlook, card) >= 0.5f && lay_off_chance(outlook, thrown) < 0.5f)
        || (!rules->whole_hand && lengthens(rules, card, &more));
    if (card == JOKER || meets_goal(rules, &more)) choice->gains[1] = MAX(1, choice->gains[1]);
    else if (swap < 0 || !better) choice->gains[1] = MIN(0, choice->gains[1]);
}

static void rate_steal(Choice *choice, Builder *builder, const Hand *hand, int card) {
    const Outlook *outlook = &builder->outlook;
    int seats = outlook->rules->seats;
    Hand hands[2] = {*hand, with(*hand, card)};
    Prospect both[2];
    compare(builder, hands, 2, 1, both);
    begin_built(choice, outlook, STEALING, hand, both[0]);
    Numbers *terms = add_either(choice, PASS, STEAL);
    push_pick_up(terms, outlook, &hands[1], both[0], both[1]);
    PUSH(terms, 1, 1.f / ((outlook->seat - outlook->round->turn + seats) % seats));
    weigh(choice, outlook);
    if (both[1].lacks >= both[0].lacks && !rises(both[0], both[1])) choice->gains[1] = MIN(0, choice->gains[1]);
}

static void begin_shed(Choice *choice, const Outlook *outlook, enum Decision decision, const Hand *hand) {
    begin_choice(choice, outlook, decision);
    PUSH(&choice->context, 2.f / MAX(1, hand->size), MIN(hand->size, 12) / 4.f, MIN(points(outlook->rules, hand), 100) / 40.f,
         2 * outlook->own_outs, !outlook->round->down[outlook->seat]);
}

static void rate_sheds(Choice *choice, const Outlook *outlook, const Hand *hand) {
    const Rules *rules = outlook->rules;
    begin_shed(choice, outlook, SHED, hand);
    EACH(card, hand->marks) {
        Numbers *terms = add_move(choice, card);
        Company live = company(outlook, card);
        PUSH(terms, value(rules, card) / 10.f, 2 * lay_off_chance(outlook, card), marked(outlook->fitting, card),
             same_rank(rules, card, hand) > 1, !!rules->runs * COUNT(hand->marks & ADJACENT[card]),
             !!rules->runs * COUNT(hand->marks & GAPPED[card]), hand->copies[card] > 1, live.rank, live.row);
        push_gift(terms, gift(outlook, card));
    }
    weigh(choice, outlook);
}

static float burden(const Outlook *outlook, int card) {
    return (value(outlook->rules, card) + 5) * (1 - lay_off_chance(outlook, card));
}

static void rate_trade(Choice *choice, const Outlook *outlook, const Hand *hand, int card) {
    Hand more = with(*hand, card);
    rate_sheds(choice, outlook, &more);
    int best = best_of(choice, card), thrown = best == NONE ? card : choice->moves[best];
    float swap = gain_of(choice, thrown) - gain_of(choice, card), cost = value(outlook->rules, thrown) / 10.f;
    bool fits = card == JOKER ? takes_a_joker(outlook->melds) : marked(outlook->fitting, card);
    Gift given = gift(outlook, card);
    begin_shed(choice, outlook, TRADE, hand);
    PUSH(add_either(choice, DRAW, TAKE), (cost - value(outlook->rules, card) / 10.f) * !fits, fits,
         2 * lay_off_chance(outlook, card), gift(outlook, thrown).feeds_most, given.wanted_next, given.wanted_later,
         1, within(swap / 5, -1, 3) * !fits, cost, 2 * lay_off_chance(outlook, thrown));
    weigh(choice, outlook);
    if (fits) choice->gains[1] = MAX(1, choice->gains[1]);
    else if (swap < 0 || burden(outlook, card) >= burden(outlook, thrown)) choice->gains[1] = MIN(0, choice->gains[1]);
}

static void rate_wait(Choice *choice, const Outlook *outlook, const Hand *rest, int thrown) {
    const Round *round = outlook->round;
    float stake = MIN(3, (points(&round->rules, &round->hands[outlook->seat]) - points(&round->rules, rest)) / 50.f), hopes = 0;
    u64 opened = outlook->fitting & ~outlook->fits_table;
    int shown = 0, last_cards = 0;
    for (int rival = 0; rival < round->rules.seats; rival++) {
        if (rival == outlook->seat) continue;
        last_cards += round->down[rival] && round->hands[rival].size == 1;
        EACH(card, round->known[rival].marks & opened) shown += round->known[rival].copies[card];
    }
    EACH(card, rest->marks) hopes += rest->copies[card] * lay_off_chance(outlook, card);
    bool joker = takes_a_joker(outlook->melds) && !takes_a_joker(&round->table);
    begin_shed(choice, outlook, WAIT, rest);
    PUSH(add_either(choice, LAY_DOWN, thrown), 1, stake, stake * MIN(2, last_cards), stake * 2 * outlook->outs * outlook->threat,
         stake * 2 * outlook->hurry, 4 * share(outlook, opened, joker), MIN(3, shown), MIN(2, hopes));
    weigh(choice, outlook);
}

static int shedding_move(Choice *choice, const Round *round, const Network *networks, const Melds *melds, const Hand *rest) {
    if (round->phase == OFFERING) {
        Melds grown = *melds;
        Hand left = with(*rest, round->upcard), anyway = *rest;
        lay_off_all(&grown, &left), grown = *melds, lay_off_all(&grown, &anyway);
        return anyway.size + 1 - left.size > 2 ? STEAL : PASS;
    }
    bool down = round->down[round->turn], playing = round->phase == PLAYING;
    if (playing && !down && (rest->size <= 1 || !rest->marks || round->turns > 15 * round->rules.seats)) return LAY_DOWN;
    if (playing && !rest->marks) return JOKER;
    Outlook outlook;
    look(&outlook, round, networks, melds);
    if (playing) rate_sheds(choice, &outlook, rest);
    else rate_trade(choice, &outlook, rest, round->upcard);
    if (playing && !down) rate_wait(choice, &outlook, rest, choice->moves[best_of(choice, NONE)]);
    return choice->moves[best_of(choice, NONE)];
}

/* Whether a card has so little to do with the hand that play-outs save the time of weighing it. */
static bool is_stranger(const Round *round, const Hand *hand, int card) {
    const Rules *rules = &round->rules;
    /* A steal also brings a hidden card, and a take can serve for a lay-off. */
    if (round->phase == OFFERING ? !rules->whole_hand : round->table.count) return false;
    if (card == JOKER || same_rank(rules, card, hand)) return false;
    if (rules->runs && hand->marks & (ADJACENT[card] | GAPPED[card])) return false;
    Hand more = with(*hand, card);
    return lacking(rules, &more) == lacking(rules, hand);
}

/* The move, and in `choice` the decision behind it. That has no moves if a rule decided, as one more often does in haste. */
static int hard_move(Choice *choice, const Round *round, const Network *networks, bool haste) {
    const Hand *hand = &round->hands[actor(round)];
    Laid laid;
    choice->count = 0;
    if (round->down[actor(round)]) return shedding_move(choice, round, networks, &round->table, hand);
    if (best_lay_down(&round->rules, hand, &round->table, &laid)) return shedding_move(choice, round, networks, &laid.table, &laid.rest);
    if (COUNT(hand->marks) < 2) return baseline_move(round);
    if (haste && round->phase != PLAYING && is_stranger(round, hand, round->upcard)) return round->phase == DRAWING ? DRAW : PASS;
    Builder builder;
    begin_building(&builder, round, networks);
    if (round->phase == PLAYING) rate_discards(choice, &builder, hand);
    else if (round->phase == OFFERING) rate_steal(choice, &builder, hand, round->upcard);
    else if (haste && !may_take(&builder, hand, round->upcard)) return DRAW;
    else rate_take(choice, &builder, hand, round->upcard);
    return choice->moves[best_of(choice, NONE)];
}
