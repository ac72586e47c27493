import { aboutSetup, type QuestionKind } from '../ask/ask-form.js';
import type { Page } from '../store/page.js';

interface AskButtonProps {
  page: Page;
  kind: QuestionKind;
  /** Whether the question is put at once, having nothing to fill in. */
  asked?: boolean;
  primary?: boolean;
  children: string;
}

/** Leads to a question about the set-up. */
export function AskButton({ page, kind, asked = false, primary, children }: AskButtonProps) {
  function open(): void {
    const question = { ...aboutSetup(page.state.question, kind), asked };
    page.update({ view: 'ask', question });
    scrollTo(0, 0);
  }
  return (
    <button class={primary ? 'primary' : undefined} onClick={open}>
      {children}
    </button>
  );
}
