export const list = {
  showMore: 'Ver más',
  details: 'Detalles',
  and: '{others} y {last}',
  more: '{count} más',
} as const;
