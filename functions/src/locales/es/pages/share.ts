export const share = {
  share: 'Compartir',
  copied: 'Enlace copiado',
  notCopied: 'No se pudo copiar el enlace. Es {url}',
} as const;
