export const picture = {
  choose: 'Subir una imagen',
  replace: 'Cambiar',
  replaceInFull: 'Cambiar imagen',
  remove: 'Quitar imagen',
  dropHint: 'O suelta o pega una aquí.',
  dropNow: 'Suéltala para usarla.',
  held: 'Se subirá cuando crees tu cuenta con este formulario.',
  uploading: 'Subiendo la imagen',
  percent: 'Subiendo… {fraction, number, percent}',
  finishing: 'Ya casi está…',
  uploaded: 'Subida y lista para guardar.',
  cancel: 'Cancelar la subida',
  dismiss: 'Descartar',
  retry: 'Reintentar',
  failed: 'La imagen no se subió.',
  notWithAccount: 'Tu cuenta está lista, pero tu imagen no se subió. Añádela en Perfil.',
  wait: 'Esperando a que se suba la imagen.',
  undecided: 'Tu imagen no se subió. Inténtalo de nuevo o descártala.',

  faults: {
    notAPicture: 'Ese archivo no es una imagen o está dañado. Elige un JPEG, PNG, WebP o GIF.',
    svg: 'No se pueden usar dibujos SVG. Guárdalo antes como PNG o JPEG.',
    heic: 'Este navegador no puede abrir fotos HEIC. Guárdala antes como JPEG o súbela desde el teléfono con el que se tomó.',
    tooLarge: 'Ese archivo es demasiado grande. Elige uno de {megabytes} MB como máximo.',
    tooManyPixels:
      'Esa imagen es demasiado grande. Elige una de {megapixels} megapíxeles como máximo.',
    notCropped: 'Este navegador no pudo recortar la imagen. Elige una más pequeña.',
  },

  crop: {
    title: 'Recorta tu imagen',
    area: 'Parte de la imagen que se conserva',
    hint: 'Arrastra la imagen o muévela con las teclas de flecha.',
    coverHint: 'Lo que queda dentro de la línea discontinua se ve siempre.',
    zoom: 'Zoom',
    confirm: 'Usar imagen',
  },

  covers: {
    choose: 'O elige una de las nuestras',
    name: 'Portada {variant} de {category}',
    all: 'Todas las portadas',
    done: 'Listo',
  },
} as const;
