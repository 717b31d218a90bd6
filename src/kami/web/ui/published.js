// Whether this page is a published site, which has no server.

export const isPublished = !!document.querySelector('meta[name=generator][content="kami publish"]');

/** Tells a site from the others of its origin, with which it shares the browser's storage. */
export const sitePath = isPublished ? new URL(".", location.href).pathname : "";
