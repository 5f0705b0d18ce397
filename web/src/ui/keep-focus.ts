const MARK = 'data-focus-fallback';

/** Props for what takes the focus when a control near it goes. */
export const focusFallback = { [MARK]: '' };

/**
 * A ref for a part of the page whose controls go, or are disabled for a while, once pressed.
 * A browser then drops the focus to the body. This gives it back to the control, or else to the
 * nearest fallback around it, or beside it.
 */
export function keepFocus(scope: HTMLElement | null): (() => void) | undefined {
  if (!scope) return undefined;
  /** What last had the focus in here, and its ancestors. */
  let trail: HTMLElement[] = [];

  const remember = (event: FocusEvent): void => {
    const path = event.composedPath();
    trail = path.slice(0, path.indexOf(scope) + 1) as HTMLElement[];
  };

  function restore(changes: MutationRecord[]): void {
    const [last] = trail;
    if (!last || document.activeElement !== document.body) return;
    const enabled = changes.some(({ type, target }) => type === 'attributes' && target === last);
    if (last.isConnected && !enabled) return;
    const left = trail.filter(({ isConnected }) => isConnected);
    const fallback =
      left.find((each) => each.hasAttribute(MARK)) ??
      left.map((each) => each.querySelector<HTMLElement>(`[${MARK}]`)).find(Boolean);
    (last.isConnected ? last : fallback)?.focus({ preventScroll: true });
  }

  // The whole body, because a dialog may still hold the focus when its opener goes.
  const observer = new MutationObserver(restore);
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
  scope.addEventListener('focusin', remember);
  return () => {
    observer.disconnect();
    scope.removeEventListener('focusin', remember);
  };
}
