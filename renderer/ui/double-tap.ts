// The first tap of a double tap can change the layout, so that the second lands on another control.
// A control whose action should not repeat, such as saving or adding, has the attribute `data-once`.
// A toggle button needs none: its second activation would only reverse the first.
import { on } from 'svelte/events';

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_RADIUS_PX = 40;
const DOUBLE_CLICK_RADIUS_PX = 5;

/** A control that has moved by more than this no longer has the same part under the pointer. */
const MAX_SHIFT_PX = 8;

/** A board counts as one control, because a second tap on one of its cells is a move. */
const CONTROL_SELECTOR = 'button, a, summary, label, table, [role="grid"]';

const NON_REPEATING_SELECTOR = '[data-once], [aria-pressed]';

interface Tap {
  readonly event: MouseEvent;
  readonly control: Element;
  /** The cell of a board that is under the pointer. */
  readonly cell: Element | undefined;
  readonly label: string | null;
  readonly bounds: DOMRect;
}

/** Cells are unpainted SVG shapes, which `elementFromPoint` skips. */
function findCell(element: Element, { clientX, clientY }: MouseEvent): Element | undefined {
  const cells = element.closest('svg')?.querySelectorAll('[role="gridcell"]') ?? [];
  return [...cells].find((cell) => {
    const { left, top, right, bottom } = cell.getBoundingClientRect();
    return left <= clientX && clientX < right && top <= clientY && clientY < bottom;
  });
}

function captureTap(event: MouseEvent): Tap | undefined {
  const element = document.elementFromPoint(event.clientX, event.clientY);
  const control = element?.closest(CONTROL_SELECTOR);
  if (!element || !control) return undefined;
  const cell = findCell(element, event);
  const label = control instanceof HTMLButtonElement ? control.textContent : null;
  return { event, control, cell, label, bounds: control.getBoundingClientRect() };
}

/** Whether the control that received `tap` has since been replaced, relabelled or moved. */
function hasTargetChanged(tap: Tap): boolean {
  const currentTap = captureTap(tap.event);
  if (currentTap?.control !== tap.control || currentTap.label !== tap.label) return true;
  if (tap.cell && currentTap.cell === tap.cell) return false;
  return (['left', 'top', 'right', 'bottom'] as const).some(
    (edge) => Math.abs(currentTap.bounds[edge] - tap.bounds[edge]) > MAX_SHIFT_PX,
  );
}

/** Whether `event` would activate the control of `tap` again, although it should not repeat. */
const isUnintendedRepeat = ({ control }: Tap, event: MouseEvent): boolean =>
  control.matches(NON_REPEATING_SELECTOR) && event.composedPath().includes(control);

const isDoubleTap = (first: MouseEvent, second: MouseEvent, radiusPx: number): boolean =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < radiusPx;

/** An attachment that discards the second tap of a double tap if it is not meant for its target. */
export function guardDoubleTaps(root: Document): () => void {
  let previousTap: Tap | undefined;
  let isMouse = true;

  /** `detail` is the click count: 0 for keyboard activation, and unreliable for touch input. */
  const isAccidentalSecondTap = (event: MouseEvent): boolean =>
    (!isMouse || event.detail > 1) &&
    previousTap !== undefined &&
    isDoubleTap(previousTap.event, event, DOUBLE_TAP_RADIUS_PX) &&
    (isUnintendedRepeat(previousTap, event) || hasTargetChanged(previousTap));

  /** A board edits on pointer events, which come before the click and have no click count. */
  function filterPointerDown(event: PointerEvent): void {
    isMouse = event.pointerType === 'mouse';
    const radiusPx = isMouse ? DOUBLE_CLICK_RADIUS_PX : DOUBLE_TAP_RADIUS_PX;
    if (!previousTap || !isDoubleTap(previousTap.event, event, radiusPx)) return;
    if (hasTargetChanged(previousTap)) event.stopImmediatePropagation();
  }

  /** The press would take the focus from wherever the first tap has put it. */
  function filterPress(event: MouseEvent): void {
    if (isAccidentalSecondTap(event)) event.preventDefault();
  }

  function filterClick(event: MouseEvent): void {
    if (event.detail === 0) return;
    if (isAccidentalSecondTap(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else previousTap = captureTap(event);
  }

  const listenerRemovers = [
    on(root, 'pointerdown', filterPointerDown, { capture: true }),
    on(root, 'mousedown', filterPress, { capture: true }),
    on(root, 'click', filterClick, { capture: true }),
  ];
  return () => listenerRemovers.forEach((removeListener) => removeListener());
}
