export const share = {
  share: 'Teilen',
  copied: 'Link kopiert',
  notCopied: 'Der Link konnte nicht kopiert werden. Er lautet {url}',
} as const;
