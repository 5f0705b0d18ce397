export const description = {
  marks: { bold: 'Negrita', list: 'Lista', link: 'Enlace' },
  samples: { bold: 'texto en negrita', list: 'elemento', link: 'texto del enlace' },
  hint: 'Selecciona palabras y pulsa un botón para darles formato. Las direcciones web se convierten en enlaces.',
  preview: 'Ver',
  previewOf: 'Vista previa de la descripción',
  empty: 'Aún no hay nada que mostrar.',
} as const;
