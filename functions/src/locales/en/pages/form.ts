export const form = {
  // {label} is that of a password field, in lower case.
  show: 'Show {label}',
  hide: 'Hide {label}',
  openList: 'Open',
  closeList: 'Close',
  photoHint: 'Use one of our avatars, or paste the address of a photo.',
  photoHeldHint: 'Your picture takes the place of this address once it is uploaded.',
  anotherAvatar: 'Pick another avatar',
} as const;
