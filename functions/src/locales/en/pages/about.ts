export const about = {
  page: 'About Us',
  title: 'About Us',
  intro:
    '{site} is where people form, find and book hobby groups that meet at a set time, around the corner or online.',
  mission: {
    title: 'Our Mission',
    text: 'We connect people through the hobbies they share. The sketchbook, the running shoes and the unopened board game all get more use when someone is expecting you on Thursday.',
  },
  promisesTitle: 'What you can count on',
  promises: {
    realTime: {
      title: 'Real-time booking',
      text: 'Places count down as people book, and the last one is never given out twice.',
    },
    anywhere: {
      title: 'In person or online',
      text: 'Every group shows its own time and yours, so nobody turns up an hour late.',
    },
    private: {
      title: 'Private where it matters',
      text: 'Other members never see your e-mail address, and meeting links go only to those who booked.',
    },
  },
  team: {
    title: 'Our Team',
    text: '{site} is open-source software, and the people who matter most here are the organisers who pick a date and put out the chairs. If you have an idea or something is not right, we would like to hear it.',
    action: 'Get in Touch',
  },
} as const;
