// Added to simcord's timeline, which takes a board that has just loaded for the reader scrolling away.
// The page follows the newest message until the reader really scrolls up.
let following = true;
{
  const timeline = document.getElementById("channel-timeline");
  let before = { top: 0, height: 0 };
  timeline.addEventListener("scroll", () => {
    const { scrollTop: top, scrollHeight: height, clientHeight } = timeline;
    if (height - top - clientHeight <= 1) following = true;
    else if (top < before.top && height === before.height) following = false;
    before = { top, height };
  }, { passive: true });
}

function follow() {
  following = true;
  return { policy: "bottom" };
}
