export const browse = {
  failed: 'The groups could not be loaded',
  comingUp: 'Coming up soon',

  all: {
    page: 'All Group',
    title: 'All Groups',
    intro: 'Find people who love what you love, and save your place.',
    searchLabel: 'Search by title',
    search: 'Search',
    clear: 'Clear search',
    sortLabel: 'Sort by',
    sorts: { latest: 'Recently Added', oldest: 'Oldest' },
    showing: 'Showing results for “{search}”',
    noMatch: 'No groups found with that title.',
    noMatchText: 'Try fewer words, or a part of one.',
    discover: 'Search places, clubs and descriptions',
    seeAll: 'See All Groups',
    none: 'No groups yet',
    noneText: 'Be the first to start one.',
    create: 'Create Group',
  },

  category: {
    intro: 'Explore {category} groups.',
    empty: 'No Groups Available',
    emptyText:
      'There are currently no groups in this category. Please check back later or explore other categories.',
    explore: 'Explore All Categories',
    emptyToast: 'No groups in this category',
    failedToast: 'No groups found in this category',
  },

  group: {
    page: 'Group Details',
    failed: 'Error fetching group data',
    notFound: 'Group not found',
    notFoundText: 'The link may be incomplete, or the group may have been deleted or taken down.',
    deletedText: 'The organiser has just deleted this group.',
  },
} as const;
