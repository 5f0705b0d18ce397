export const preview = {
  site: 'Finde, buche und gründe Hobbygruppen, die sich zu einer festen Zeit treffen, vor Ort oder online.',
  discover: 'Hobbygruppen mit kommenden Terminen, nach Ort, Tag und Interesse.',
  next: 'Nächster Termin: {when}',
  online: 'Online',
  calledOff: 'Abgesagt',
} as const;
