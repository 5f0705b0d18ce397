export const picture = {
  choose: 'Upload a picture',
  replace: 'Change',
  replaceInFull: 'Change picture',
  remove: 'Remove picture',
  dropHint: 'Or drop or paste one here.',
  dropNow: 'Drop it to use it.',
  held: 'It is uploaded when you sign up.',
  uploading: 'Uploading the picture',
  percent: 'Uploading… {fraction, number, percent}',
  finishing: 'Almost done…',
  uploaded: 'Uploaded, and ready to save.',
  cancel: 'Cancel upload',
  dismiss: 'Dismiss',
  retry: 'Try again',
  failed: 'The picture was not uploaded.',
  notWithAccount: 'Your account is ready, but your picture was not uploaded. Add it in Profile.',
  wait: 'Waiting for the picture to upload.',

  faults: {
    notAPicture: 'That file is not a picture, or is damaged. Choose a JPEG, PNG, WebP or GIF.',
    svg: 'SVG drawings cannot be used. Save it as a PNG or JPEG first.',
    heic: 'This browser cannot open HEIC photos. Save it as a JPEG first, or upload it from the phone that took it.',
    tooLarge: 'That file is too large. Choose one of at most {megabytes} MB.',
    tooManyPixels: 'That picture is too large. Choose one of at most {megapixels} megapixels.',
    notCropped: 'This browser could not crop the picture. Choose a smaller one.',
  },

  crop: {
    title: 'Crop your picture',
    area: 'Part of the picture to keep',
    hint: 'Drag the picture, or move it with the arrow keys.',
    coverHint: 'What is inside the dashed line shows on cards and on the group’s page.',
    zoom: 'Zoom',
    confirm: 'Use picture',
  },

  covers: {
    choose: 'Or pick one of ours',
    name: '{category} cover {variant}',
    all: 'All covers',
    done: 'Done',
  },
} as const;
