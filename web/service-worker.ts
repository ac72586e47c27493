// Keeps the page's files, so that it opens with no network. A new version waits until the page lets it in.
import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

/** The build fills these in. */
declare const FILES: PrecacheEntry[];
declare function skipWaiting(): Promise<void>;

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
addEventListener('message', ({ data }: MessageEvent<{ type?: string } | null>) => {
  if (data?.type === 'SKIP_WAITING') void skipWaiting();
});
