import type { Page } from '../store/page.js';

/** Ctrl or ⌘ with Z undoes, and with Shift and Z, or Y, redoes. Text that is being typed keeps the browser's own undo. */
export function undoByKeyboard(page: Page): void {
  addEventListener('keydown', (event) => {
    const { ctrlKey, metaKey, altKey, shiftKey, target } = event;
    if (!(ctrlKey || metaKey) || altKey) return;
    const key = event.key.toLowerCase();
    if (key !== 'z' && !(key === 'y' && ctrlKey)) return;
    if (target instanceof Element && target.matches('[data-typing], textarea')) return;
    event.preventDefault();
    if (key === 'y' || shiftKey) page.undoer.redo();
    else page.undoer.undo();
  });
}
