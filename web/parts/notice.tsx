import { useEffect, useRef } from 'preact/hooks';
import type { Page } from '../store/page.js';

/** Time to notice it, to read it, and to take up what it offers. */
const MILLISECONDS = { least: 4000, eachLetter: 60, forOffer: 10_000 };

/** It goes by itself, unless it is being pointed at. */
export function Notice({ page: { notice, tell } }: { page: Page }) {
  const box = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (notice === null) return;
    const { least, eachLetter, forOffer } = MILLISECONDS;
    const timer = setInterval(
      () => box.current?.matches(':hover, :focus-within') || tell(null),
      least + eachLetter * notice.text.length + (notice.offer ? forOffer : 0),
    );
    return () => clearInterval(timer);
  }, [notice]);
  const header = `${document.querySelector('header')?.offsetHeight ?? 0}px`;
  return (
    <div role="alert">
      {notice !== null && (
        <p ref={box} class="notice" style={{ '--header': header }}>
          <span>{notice.text}</span>
          {notice.offer && (
            <button data-always onClick={notice.offer.take}>
              {notice.offer.title}
            </button>
          )}
          <button data-always onClick={() => tell(null)}>
            Close
          </button>
        </p>
      )}
    </div>
  );
}
