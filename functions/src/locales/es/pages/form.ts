export const form = {
  show: 'Mostrar {label}',
  hide: 'Ocultar {label}',
  openList: 'Abrir',
  closeList: 'Cerrar',
  photoHint: 'Usa uno de nuestros avatares o pega la dirección de una foto.',
  photoHeldHint: 'Tu imagen sustituirá a esta dirección cuando se suba.',
  anotherAvatar: 'Elegir otro avatar',
} as const;
