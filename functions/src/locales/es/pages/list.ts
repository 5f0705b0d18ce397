export const list = {
  showMore: 'Ver más',
  details: 'Detalles',
  more: '{count} más',
} as const;
