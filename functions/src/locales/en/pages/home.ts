export const home = {
  page: 'Home',
  title: 'Find and book hobby groups',
  hero: {
    label: 'Highlights',
    kind: 'carousel',
    previous: 'Previous slide',
    next: 'Next slide',
    pause: 'Pause slides',
    play: 'Play slides',
    goTo: 'Go to slide {position}',
    start: {
      title: 'Start Something You Love',
      text: 'Create a hobby group in a minute: pick a time, set the places and see who comes.',
      action: 'See All Group',
      invitations: {
        first: 'Photo walk',
        second: 'Games night',
        third: 'Paint with us',
      },
    },
    find: {
      title: 'Find Your People',
      text: 'Discover local hobby groups and meetups full of people who love what you love.',
      action: 'Explore Categories',
      invitations: {
        first: 'Co-op evening',
        second: 'Supper club',
        third: 'Movie night',
      },
    },
    makeTime: {
      title: 'Make Time for What You Love',
      text: 'Stay active with a community that keeps you motivated, week after week.',
      action: 'See All Groups',
      invitations: {
        first: 'Morning run',
        second: 'Gone fishing',
        third: 'Book club',
      },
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
    quoted: '“{testimonial}”',
    // Sample stories, and labelled so on the page. Replace them with your members' own words.
    entries: {
      sketcher: {
        name: 'The sketcher',
        title: 'Sample · Drawing & Painting',
        testimonial:
          'My sketchbook sat empty for two years. Now I fill a page every Sunday, in good company.',
      },
      newcomer: {
        name: 'The newcomer',
        title: 'Sample · Board Games',
        testimonial: 'I moved here knowing nobody. Three game nights later I had people to call.',
      },
      runner: {
        name: 'The slow runner',
        title: 'Sample · Running',
        testimonial:
          'I was sure I would hold everyone up. It turns out the back is where the talk is.',
      },
      nightOwl: {
        name: 'The night owl',
        title: 'Sample · Photography',
        testimonial: 'I would never have carried a tripod across town at midnight on my own.',
      },
      host: {
        name: 'The first-time host',
        title: 'Sample · Cooking',
        testimonial: 'I offered six places at my table and watched them fill before lunch.',
      },
      bookworm: {
        name: 'The bookworm',
        title: 'Sample · Reading',
        testimonial: 'A date in the diary is the only thing that has ever made me finish a novel.',
      },
      tinkerer: {
        name: 'The tinkerer',
        title: 'Sample · Programming',
        testimonial: 'Two hours beside someone patient taught me more than a month of videos.',
      },
      earlyRiser: {
        name: 'The early riser',
        title: 'Sample · Fishing',
        testimonial: 'We caught nothing at all, and I booked the next one on the way home.',
      },
      drafter: {
        name: 'The drafter',
        title: 'Sample · Writing',
        testimonial:
          'Reading my page aloud was terrifying, once. Now it is the best hour of my week.',
      },
      filmBuff: {
        name: 'The film buff',
        title: 'Sample · Movies & TV',
        testimonial: 'At last, people who also want to stay and talk after the credits.',
      },
    },
  },
  faq: {
    title: 'Frequently Asked Questions',
    intro: 'Something else on your mind?',
    action: 'Ask us',
    entries: {
      leaving: {
        question: 'Can I leave a group after joining?',
        answer:
          'Yes. You can leave a group at any time, with no penalty. Cancel from My Bookings and your place is free for someone else.',
      },
      regions: {
        question: 'Is it available where I live?',
        answer: 'For now we are available only in select regions, and we plan to expand globally.',
      },
      safety: {
        question: 'How do I stay safe when meeting a group?',
        answer:
          'Meet in public places, above all the first time, and let someone know where you are going.',
      },
    },
  },
} as const;
