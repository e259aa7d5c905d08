// Starts Swagger UI. Its validator badge would load from another site, so it is off.

const root = document.getElementById("api-docs");
window.SwaggerUIBundle({ domNode: root, url: root.dataset.schema, validatorUrl: null });
