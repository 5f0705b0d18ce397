export const shareWording = {
  share: 'Share',
  copied: 'Link copied',
  notCopied: (url: string): string => `The link could not be copied. It is ${url}`,
};
