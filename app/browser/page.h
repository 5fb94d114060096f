// The one way between the app and the scripts of the page around it, which are in page/. Values are
// booleans, numbers, strings and byte arrays.
#pragma once

#include <QObject>
#include <QVariant>

#include <functional>

namespace conquer::page {

/// Calls a function of the page's `services`, in page/main.js.
QVariant call(const char* function, const QVariantList& arguments = {});

/// Hears each `tell(event, ...)` of the page's, for as long as `owner` exists. It never comes from
/// inside a `call`.
void on(const char* event, QObject* owner, std::function<void(const QVariantList&)> handler);

} // namespace conquer::page
