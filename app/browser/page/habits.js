// What phones and their browsers do to a page that is in the middle of a game.
/* exported watchPresence, watchCanvas, trapBack */

/** @param {(isHidden: boolean) => void} changed @param {() => void} woke */
function watchPresence(changed, woke) {
  const look = () => {
    changed(document.hidden);
    if (!document.hidden)
      woke();
  };
  document.addEventListener("visibilitychange", look);
  document.addEventListener("resume", look);
  addEventListener("pageshow", look);
  addEventListener("online", look);
}

/** Qt keeps its canvas under a shadow root, which it makes as it starts.
 *  @param {() => void} contextLost Comes once the page is in sight, and can have a new one. */
function watchCanvas(contextLost) {
  const root = /** @type {ShadowRoot} */ (element("qt-shadow-container").shadowRoot);
  let isLost = false;
  const recover = () => {
    if (isLost && !document.hidden) {
      isLost = false;
      contextLost();
    }
  };
  root.addEventListener("webglcontextlost", () => {
    isLost = true;
    recover();
  }, true);
  document.addEventListener("visibilitychange", recover);

  // Qt before 6.10.2 would take a touch that the system has taken over as held for ever. The
  // cancellation has no position, so the touch ends where it last was.
  /** @type {Map<number, PointerEvent>} */
  const touches = new Map();
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    root.addEventListener(type, untyped => {
      const event = /** @type {PointerEvent} */ (untyped);
      const last = touches.get(event.pointerId);
      touches.delete(event.pointerId);
      if (type === "pointercancel") {
        event.stopPropagation();
        if (last && event.target)
          event.target.dispatchEvent(new PointerEvent("pointerup", last));
      } else if (type !== "pointerup") {
        touches.set(event.pointerId, event);
      }
    }, true);
  }
  // Safari zooms on a pinch or a double tap, and shows its loupe, whatever the style says.
  element("app").addEventListener("touchstart", event => event.preventDefault(), { passive: false });
}

/** Turns the browser's Back into the app's, while the player is in it.
 *  @param {() => boolean} isInApp @param {() => void} back */
function trapBack(isInApp, back) {
  // Each entry of the page's own holds its depth.
  if (history.state === null)
    history.replaceState(0, "");
  // A browser's Back skips an entry that was added without a tap, so each tap lays in a few.
  const arm = () => {
    for (let depth = history.state + 1; isInApp() && depth <= 5; ++depth)
      history.pushState(depth, "");
  };
  for (const type of ["pointerup", "keyup", "submit"])
    addEventListener(type, () => setTimeout(arm), true);
  addEventListener("popstate", () => {
    // An entry without a state is another room's link. If only its key differs, it loads nothing.
    if (history.state === null)
      location.reload();
    else if (isInApp())
      back();
    else
      history.back();
  });
}
