export const formWording = {
  show: (label: string): string => `Show ${label.toLowerCase()}`,
  hide: (label: string): string => `Hide ${label.toLowerCase()}`,
  photoHint: 'Use one of our avatars, or paste the address of a photo.',
  anotherAvatar: 'Pick another avatar',
};
