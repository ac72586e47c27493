import { Workbox } from 'workbox-window';
import type { Page } from './store/page.js';

/** A new version comes in at once if nothing has been touched yet, and otherwise when the user says. Games are kept either way. */
export function workOffline(page: Page): void {
  if (!('serviceWorker' in navigator)) return;
  const workbox = new Workbox('./service-worker.js');
  const take = () => workbox.messageSkipWaiting();
  workbox.addEventListener('waiting', () => {
    workbox.addEventListener('controlling', () => location.reload());
    if (navigator.userActivation.hasBeenActive)
      page.tell('A new version of Rentier is ready. Your game is kept.', {
        title: 'Use it now',
        take,
      });
    else take();
  });
  // Where a browser allows none, the page still works with a network.
  workbox.register().catch(() => undefined);
}
