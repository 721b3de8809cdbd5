/** The functions that index.html declares. */

declare function showFailure(trouble: string, detail?: string): void;
declare function showFailedDownload(detail?: string): void;
