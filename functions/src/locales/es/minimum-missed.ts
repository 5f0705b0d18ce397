export const minimumMissed = {
  booked:
    'El mínimo para seguir adelante era de {minimum} y, al terminar el plazo, {booked, plural, =0 {no había reservado nadie} one {había reservado # persona} other {habían reservado # personas}}.',
  asked:
    'El mínimo para seguir adelante era de {minimum} y, al terminar el plazo, {booked, plural, =0 {no había pedido plaza nadie} one {había pedido plaza # persona} other {habían pedido plaza # personas}}.',
  admitted:
    'El mínimo para seguir adelante era de {minimum} y, al terminar el plazo, {booked, plural, =0 {no se había admitido a nadie} one {se había admitido a # persona} other {se había admitido a # personas}}.',
} as const;
