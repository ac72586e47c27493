// Two rules that hold for every field and button, so that what is shown is what is used.
import { options } from 'preact';

/** The longest that a press is waited for, in case its release goes elsewhere. */
const LONGEST_PRESS_MILLISECONDS = 1500;

const fieldInUse = () => document.querySelector<HTMLElement>('input[type=text]:focus');

/** Takes up what is being typed, as leaving its field does. */
export const finishTyping = () => fieldInUse()?.blur();

/** Goes to a field that is in error, if there is one besides `mended`. Returns whether there is. */
export function goToError(mended?: Element): boolean {
  const fields = document.querySelectorAll<HTMLElement>('[aria-invalid=true]');
  const wrong = [...fields].find((field) => field !== mended);
  wrong?.closest('details')?.setAttribute('open', '');
  wrong?.focus();
  return wrong !== undefined;
}

const closestButton = ({ target }: Event) =>
  target instanceof Element ? target.closest('button, [role=button], [type=checkbox]') : null;

/** Leaving a field takes its text up, which may move the button that is being pressed. So drawing waits for the click. */
function holdStillWhilePressed(): void {
  let isHeld = false;
  let due: (() => void) | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function draw(): void {
    const drawing = due;
    due = null;
    drawing?.();
  }
  function release(): void {
    clearTimeout(timer);
    isHeld = false;
    draw();
  }
  options.debounceRendering = (drawing) => {
    due = drawing;
    queueMicrotask(() => isHeld || draw());
  };
  addEventListener(
    'mousedown',
    ({ target }) => {
      const field = fieldInUse();
      // A menu opens at the press, and takes the release for itself.
      if (!field || field === target || target instanceof HTMLSelectElement) return;
      isHeld = true;
      timer = setTimeout(release, LONGEST_PRESS_MILLISECONDS);
    },
    true,
  );
  addEventListener('mouseup', () => setTimeout(release), true);
  addEventListener(
    'click',
    (event) => {
      // In Safari a tap on a button does not leave the field.
      if (closestButton(event)) finishTyping();
      release();
    },
    true,
  );
}

/** While a field is in error, a button or a tick leads to that field, unless it is marked `data-always`. */
function runNothingUntilMended(): void {
  addEventListener(
    'click',
    (event) => {
      const button = closestButton(event);
      if (!button || button.matches('[data-always]') || !goToError()) return;
      event.stopPropagation();
      event.preventDefault();
    },
    true,
  );
}

export function guardTyping(): void {
  holdStillWhilePressed();
  runNothingUntilMended();
}
