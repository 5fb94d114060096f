// A list of small models for QML. Those that drop out are kept for reuse, so a binding that is
// still animating never finds its object gone.
#pragma once

#include <QQmlListProperty>

namespace conquer::gui {

template <class Model>
class ObjectList {
public:
    explicit ObjectList(QObject* owner) : _owner(owner) {}

    int size() const { return static_cast<int>(_shown.size()); }
    Model* at(int index) const { return _shown.value(index); }
    QQmlListProperty<Model> property() { return {_owner, &_shown}; }

    /// Tells whether the size has changed.
    bool resize(int size) {
        while (_pool.size() < size) {
            _pool.append(new Model(_owner));
        }
        const bool changes = size != this->size();
        if (changes) {
            _shown = _pool.first(size);
        }
        return changes;
    }

private:
    QObject* _owner;
    QList<Model*> _pool;
    QList<Model*> _shown;
};

} // namespace conquer::gui
