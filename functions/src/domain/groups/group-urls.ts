// The pages of a group, for mail, notices and files. An empty `siteUrl` gives a path.

export function groupUrl(siteUrl: string, groupId: string): string {
  return `${siteUrl}/all-group/${groupId}`;
}

export function manageUrl(siteUrl: string, groupId: string): string {
  return `${siteUrl}/dashboard/manage/${groupId}`;
}
