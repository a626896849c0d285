/** A pointer that moves no further than this is a click, not a drag. */
const DRAG_THRESHOLD_PX = 5;

/** Drag and drop by pointer events, since HTML drag and drop does not support SVG elements. */
export class DragController<T> {
  preview = $state.raw<{ label: string; x: number; y: number }>();

  /** @param ondrop Called with the dragged `item` and the element under the pointer. */
  constructor(private readonly ondrop: (item: T, target: Element) => void) {}

  start(downEvent: PointerEvent, item: T, label: string): void {
    if (downEvent.button !== 0) return;
    const abortController = new AbortController();
    const addListener = (
      type: `pointer${'move' | 'up' | 'cancel'}`,
      listener: (event: PointerEvent) => void,
    ): void => window.addEventListener(type, listener, { signal: abortController.signal });
    const endDrag = (): void => {
      this.preview = undefined;
      abortController.abort();
    };

    addListener('pointermove', ({ clientX: x, clientY: y }) => {
      if (
        this.preview ||
        Math.hypot(x - downEvent.clientX, y - downEvent.clientY) > DRAG_THRESHOLD_PX
      )
        this.preview = { label, x, y };
    });
    addListener('pointercancel', endDrag);
    addListener('pointerup', ({ clientX, clientY }) => {
      const target = this.preview && document.elementFromPoint(clientX, clientY);
      endDrag();
      if (target) this.ondrop(item, target);
    });
  }
}
