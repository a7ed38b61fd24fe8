
// `hooks` and `wording` come from simulator.py.
document.title = "Hollywood";
document.documentElement.lang = wording.language;

// Times are shown in the reader's own zone, as on Discord.
hooks.beforeSnapshot(({ profile }) => (profile.timezone = Intl.DateTimeFormat().resolvedOptions().timeZone));

// Countdowns run, as on Discord. SimCord words one only when its message changes.
{
  const UNITS = [["week", 604800], ["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  const words = new Intl.RelativeTimeFormat(wording.language, { numeric: "auto" });
  let ahead = null; // Of this computer's clock. Null while the simulated one stands still.
  hooks.beforeSnapshot(({ live, profile }) => {
    ahead = live ? Math.max(ahead ?? 0, Date.parse(profile.presentationTime) - Date.now()) : null;
  });
  const count = () => {
    for (const time of ahead === null ? [] : document.querySelectorAll("time.discord-timestamp")) {
      if (/\d{4}|:/.test(time.textContent)) continue; // A date, or a time of day.
      const seconds = (Date.parse(time.dateTime) - Date.now() - ahead) / 1000;
      const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS.at(-1);
      const text = words.format(Math.round(seconds / length), unit);
      if (text !== time.textContent) time.textContent = text;
    }
  };
  hooks.afterRender(count);
  setInterval(count, 1000);
}

// Stay at the newest message, as Discord does, unless the reader has scrolled back through the channel.
{
  const channel = document.getElementById("channel-timeline");
  const atEnd = () => channel.scrollHeight - channel.scrollTop - channel.clientHeight < 40;
  let newest = 0n;
  let view = null;
  let following = true;
  let scrollingUntil = 0;
  const scrolling = () => performance.now() < scrollingUntil;
  const scrolls = () => (scrollingUntil = performance.now() + 250);
  const follow = () => {
    if (following && !scrolling()) channel.scrollTop = channel.scrollHeight;
  };

  // Messages that grow, shrink or go also move the channel, so only the reader's own scrolling counts.
  for (const gesture of ["wheel", "touchmove"]) {
    channel.addEventListener(gesture, (event) => event.target.closest(".select-list") || scrolls(), { passive: true });
  }
  document.addEventListener("keydown", (event) => {
    const moves = ["Tab", "PageUp", "ArrowUp", "Home"].includes(event.key);
    if (moves && !event.target.closest(".is-open, form")) scrolls();
  });
  channel.addEventListener("pointerdown", (event) => {
    if (event.target === channel) scrollingUntil = Infinity; // The scroll bar.
  });
  for (const release of ["pointerup", "pointercancel"]) {
    window.addEventListener(release, () => scrollingUntil === Infinity && scrolls());
  }
  channel.addEventListener("scroll", () => {
    following = atEnd() || (following && !scrolling());
    if (!following && scrolling() && scrollingUntil !== Infinity) scrolls();
  }, { passive: true });

  hooks.beforeSnapshot((snapshot) => {
    const last = BigInt(snapshot.timeline?.at(-1) ?? 0);
    const shown = `${snapshot.viewerId} in ${snapshot.channelId}`;
    if (last > newest || shown !== view) [newest, view, following, scrollingUntil] = [last, shown, true, 0];
  });
  hooks.afterRender(follow);
  // SimCord restores its own idea of the position a frame after a resize.
  const sizes = new ResizeObserver(() => (follow(), requestAnimationFrame(follow)));
  sizes.observe(channel);
  sizes.observe(document.getElementById("channel-message-list"));
}

// When a message changes, its menus show what the bot says is chosen. SimCord keeps what was last picked.
{
  const menusIn = (part) =>
    part?.options && part.control_key ? [part]
    : part && typeof part === "object" ? Object.values(part).flatMap(menusIn) : [];
  let seen = new Map();
  hooks.beforeSnapshot((snapshot) => {
    const before = seen;
    seen = new Map();
    for (const message of Object.values(snapshot.messages ?? {})) {
      const version = JSON.stringify([message.edited_timestamp, message.components]);
      for (const menu of menusIn(message.components)) {
        const key = menu.control_key;
        const chosen = menu.options.filter((option) => option.default).map((option) => option.value);
        const offer = JSON.stringify([menu.options.map((option) => option.value), chosen]);
        seen.set(key, { version, offer });
        if (before.get(key)?.version === version) continue;
        if (hooks.openMenu() === key) {
          if (before.get(key)?.offer === offer) continue; // The reader is still choosing.
          hooks.closeMenu();
        }
        hooks.setChosen(key, chosen);
      }
    }
  });
}

// A modal that begins with a text field opens ready for typing. SimCord starts on the close button.
document.getElementById("modal-root").addEventListener("focusin", ({ target, relatedTarget, currentTarget }) => {
  if (target.matches(".modal-close") && !currentTarget.contains(relatedTarget)) {
    currentTarget.querySelector(".modal-field:first-child .modal-input")?.focus();
  }
});

// A switch between the people. SimCord's own is rebuilt at every change, which would close it mid-choice.
{
  const people = Object.assign(document.createElement("select"), { id: "player-switch" });
  people.setAttribute("aria-label", wording.switch);
  people.addEventListener("change", () => hooks.viewAs(people.value));
  hooks.beforeSnapshot(({ viewers = [], viewerId }) => {
    if (viewers.length < 2 || people.isConnected) return;
    people.append(...viewers.map(({ id, name }) => new Option(name, id, false, id === viewerId)));
    document.querySelector(".channel-header").append(people);
  });
}

// Once there are threads, the channel's name is a switch, which marks where an unread ping is.
{
  const places = Object.assign(document.createElement("select"), { id: "place-switch" });
  const read = new Map(); // Each person's last ping in each place.
  let shown = null;
  const goTo = (id) => id !== shown.channelId && hooks.goTo(id, shown.viewerId);
  places.setAttribute("aria-label", wording.places);
  places.addEventListener("change", () => goTo(places.value));
  hooks.beforeSnapshot((snapshot) => {
    const moved = snapshot.channelId !== shown?.channelId;
    shown = snapshot;
    if (snapshot.places.length < 2) return;
    if (!places.isConnected) document.querySelector(".channel-heading").prepend(places);
    const unread = snapshot.places.map(({ id, name, ping }, index) => {
      const key = `${snapshot.viewerId} in ${id}`;
      if (id === snapshot.channelId) read.set(key, ping);
      const pinged = BigInt(ping) > BigInt(read.get(key) ?? 0);
      const label = `${pinged ? "🔴 " : ""}${name}`;
      // Options are changed in place, so that an open list stays open.
      const option = places.options[index] ?? places.appendChild(new Option());
      if (option.value !== id || option.text !== label) Object.assign(option, { value: id, text: label });
      return pinged;
    });
    if (moved) places.value = snapshot.channelId;
    places.parentElement.classList.toggle("pinged", unread.includes(true));
  });

  // A mention is drawn without its id, so it is known by its name, and among namesakes by its order.
  const placeOf = (mention) => {
    const article = mention.closest("article");
    const names = shown?.messages[article?.dataset.messageId]?.mention_channel_names ?? {};
    const ids = Object.keys(names).filter((id) => `#${names[id]}` === mention.textContent);
    if (!ids.length) return null;
    const alike = [...article.querySelectorAll(".mention")].filter((each) => each.textContent === mention.textContent);
    return ids[alike.indexOf(mention) % ids.length];
  };
  const messages = document.getElementById("channel-message-list");
  for (const gesture of ["click", "keydown"]) {
    messages.addEventListener(gesture, ({ target, key = "Enter" }) => {
      if (key !== "Enter") return;
      const started = target.closest(".message-system")?.querySelector(".message-system-link");
      const id = target.matches(".mention") ? placeOf(target) : started?.href.split("/").at(-1);
      if (id) goTo(id);
    });
  }
  hooks.afterRender(() => {
    for (const mention of messages.querySelectorAll(".mention:not([role])")) {
      if (placeOf(mention)) Object.assign(mention, { role: "link", tabIndex: 0 });
    }
  });
}

// The help heads the channel, and stays in sight until something happens there.
{
  const help = Object.assign(document.createElement("p"), { id: "practice-help", textContent: wording.help });
  document.getElementById("channel-timeline").prepend(help);
  let atFirst;
  hooks.beforeSnapshot(({ places, channelId, messages }) => {
    const now = Object.values(messages).map((each) => [each.id, each.edited_timestamp]).join();
    help.hidden = channelId !== places[0].id;
    help.classList.toggle("in-sight", now === (atFirst ??= now));
  });
}

// SimCord's own words, in the table's language. What people and the bot write is left alone.
if (Object.keys(wording.words).length) {
  const OWN_TEXT = `.message-ephemeral-note, .message-edited, .message-loading,
    .message-interaction-header, .select-draft-actions, .select-guidance, .select-value-label, .history-button,
    .channel-header, #channel-composer, .command-popup, .media-lightbox, [class*="media-loading"],
    .message-system-text, .modal-disclaimer, .modal-actions, .field-error`;
  const LABELS = ["aria-label", "placeholder", "title"];
  const exact = new Map(Object.entries(wording.words));
  const patterns = [...exact].filter(([english]) => english.includes("%s"));
  const translated = (text) => {
    const words = text.trim();
    if (exact.has(words)) return text.replace(words, () => exact.get(words));
    for (const [english, own] of patterns) {
      const [start, end] = english.split("%s");
      if (words.startsWith(start) && words.endsWith(end)) {
        return text.replace(words, () => own.split("%s").join(words.slice(start.length, words.length - end.length)));
      }
    }
    return text;
  };
  const translate = (node) => {
    if (node instanceof Text) {
      const owner = node.parentElement;
      if (!owner?.closest(OWN_TEXT) || owner.isContentEditable) return;
      const text = translated(node.data);
      if (text !== node.data) node.data = text;
    } else if (node instanceof Element) {
      for (const name of LABELS.filter((name) => node.hasAttribute(name))) {
        const text = translated(node.getAttribute(name));
        if (text !== node.getAttribute(name)) node.setAttribute(name, text);
      }
      node.childNodes.forEach(translate);
    }
  };
  new MutationObserver((changes) => {
    for (const change of changes) (change.type === "childList" ? change.addedNodes : [change.target]).forEach(translate);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: LABELS });
  translate(document.body);
}
