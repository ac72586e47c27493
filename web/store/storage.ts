// The browser's storage, which may be switched off or full.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether the browser took it. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

let hasAsked = false;

/** Asks the browser not to clear what is stored when room is short. It may refuse. */
export function askToLast(): void {
  // There is none on a page that is served without HTTPS.
  if (!hasAsked && 'storage' in navigator) void navigator.storage.persist();
  hasAsked = true;
}
