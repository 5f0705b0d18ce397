export const form = {
  // {label} is that of a password field, in lower case.
  show: 'Show {label}',
  hide: 'Hide {label}',
  openList: 'Open',
  closeList: 'Close',
  photoHint: 'Use one of our avatars, or paste the address of a photo.',
  anotherAvatar: 'Pick another avatar',
} as const;
