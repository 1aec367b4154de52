// Keeps the page within what a keyboard leaves of the screen. iOS ignores `interactive-widget`, and only tells.

export function followViewport() {
  const { style } = document.getElementById("app");
  const follow = () => {
    const { height, offsetTop, scale } = visualViewport;
    const isPinched = scale > 1.01; // Magnifying the page must not shrink it.
    style.height = isPinched ? "" : `${height}px`;
    style.top = isPinched ? "" : `${offsetTop}px`;
  };
  visualViewport.addEventListener("resize", follow);
  visualViewport.addEventListener("scroll", follow);
}
