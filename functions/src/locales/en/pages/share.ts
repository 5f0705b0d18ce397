export const share = {
  share: 'Share',
  copied: 'Link copied',
  notCopied: 'The link could not be copied. It is {url}',
} as const;
