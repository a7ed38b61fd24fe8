
// Stay at the newest message, as Discord does, unless the reader has scrolled back through the channel.
{
  const timeline = document.getElementById("channel-timeline");
  let newest = "";
  let following = true;
  const follow = () => {
    const last = [...timeline.querySelectorAll("article[data-message-id]")].pop()?.dataset.messageId ?? "";
    following ||= last !== newest;
    newest = last;
    if (following) requestAnimationFrame(() => (timeline.scrollTop = timeline.scrollHeight));
  };
  const notice = () => setTimeout(() => {
    following = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 40;
  }, 150);
  for (const gesture of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    timeline.addEventListener(gesture, () => ((following = false), notice()), { passive: true });
  }
  new ResizeObserver(follow).observe(document.getElementById("channel-message-list"));
  document.title = "Hollywood";
}
