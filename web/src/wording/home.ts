/** Sample stories, and labelled so on the page. Replace them with your members' own words. */
const testimonials = [
  {
    name: 'The sketcher',
    title: 'Sample · Drawing & Painting',
    emoji: '🦊',
    testimonial:
      'My sketchbook sat empty for two years. Now I fill a page every Sunday, in good company.',
  },
  {
    name: 'The newcomer',
    title: 'Sample · Board Games',
    emoji: '🐼',
    testimonial: 'I moved here knowing nobody. Three game nights later I had people to call.',
  },
  {
    name: 'The slow runner',
    title: 'Sample · Running',
    emoji: '🐢',
    testimonial: 'I was sure I would hold everyone up. It turns out the back is where the talk is.',
  },
  {
    name: 'The night owl',
    title: 'Sample · Photography',
    emoji: '🦉',
    testimonial: 'I would never have carried a tripod across town at midnight on my own.',
  },
  {
    name: 'The first-time host',
    title: 'Sample · Cooking',
    emoji: '🐻',
    testimonial: 'I offered six places at my table and watched them fill before lunch.',
  },
  {
    name: 'The bookworm',
    title: 'Sample · Reading',
    emoji: '🐨',
    testimonial: 'A date in the diary is the only thing that has ever made me finish a novel.',
  },
  {
    name: 'The tinkerer',
    title: 'Sample · Programming',
    emoji: '🐙',
    testimonial: 'Two hours beside someone patient taught me more than a month of videos.',
  },
  {
    name: 'The early riser',
    title: 'Sample · Fishing',
    emoji: '🐸',
    testimonial: 'We caught nothing at all, and I booked the next one on the way home.',
  },
  {
    name: 'The drafter',
    title: 'Sample · Writing',
    emoji: '🐧',
    testimonial: 'Reading my page aloud was terrifying, once. Now it is the best hour of my week.',
  },
  {
    name: 'The film buff',
    title: 'Sample · Movies & TV',
    emoji: '🐱',
    testimonial: 'At last, people who also want to stay and talk after the credits.',
  },
];

export const homeWording = {
  page: 'Home',
  title: 'Find and book hobby groups',
  hero: {
    label: 'Highlights',
    previous: 'Previous slide',
    next: 'Next slide',
    pause: 'Pause slides',
    play: 'Play slides',
    goTo: (position: number): string => `Go to slide ${position}`,
    start: {
      title: 'Start Something You Love',
      text: 'Create a hobby group in a minute: pick a time, set the places and see who comes.',
      action: 'See All Group',
      invitations: ['Photo walk', 'Games night', 'Paint with us'],
    },
    find: {
      title: 'Find Your People',
      text: 'Discover local hobby groups and meetups full of people who love what you love.',
      action: 'Explore Categories',
      invitations: ['Co-op evening', 'Supper club', 'Movie night'],
    },
    makeTime: {
      title: 'Make Time for What You Love',
      text: 'Stay active with a community that keeps you motivated, week after week.',
      action: 'See All Groups',
      invitations: ['Morning run', 'Gone fishing', 'Book club'],
    },
  },
  featured: {
    title: 'Featured Groups',
    intro: 'Coming up soon. Save yourself a place.',
    action: 'See All Groups',
    empty: {
      title: 'Nothing is coming up yet',
      text: 'Every group begins with one person picking a date.',
      action: 'Create Group',
    },
  },
  categories: {
    title: 'Featured Categories',
    intro: 'Start from what you enjoy.',
    action: 'View All Category',
  },
  stories: {
    title: 'Testimonials',
    intro: 'Sample stories of what a group can be. These are not real members.',
    pause: 'Pause stories',
    play: 'Play stories',
    entries: testimonials,
  },
  faq: {
    title: 'Frequently Asked Questions',
    intro: 'Something else on your mind?',
    action: 'Ask us',
    entries: [
      {
        question: 'Can I leave a group after joining?',
        answer:
          'Yes. You can leave a group at any time, with no penalty. Cancel from My Bookings and your place is free for someone else.',
      },
      {
        question: 'Is it available where I live?',
        answer: 'For now we are available only in select regions, and we plan to expand globally.',
      },
      {
        question: 'How do I stay safe when meeting a group?',
        answer:
          'Meet in public places, above all the first time, and let someone know where you are going.',
      },
    ],
  },
};
